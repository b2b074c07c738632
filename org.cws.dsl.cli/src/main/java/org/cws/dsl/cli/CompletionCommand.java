package org.cws.dsl.cli;

import java.util.stream.Collectors;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cws completion}. */
@Command(
        description = "Print a script that makes a shell complete the commands and options of cws.",
        footer = {
            "",
            "bash, zsh:   source <(cws completion)",
            "PowerShell:  cws completion powershell | Out-String | Invoke-Expression"
        })
final class CompletionCommand extends Subcommand {
    /** The shells that there is a script for. */
    enum Shell {
        BASH,
        ZSH,
        POWERSHELL
    }

    @Parameters(paramLabel = "bash|zsh|powershell", defaultValue = "bash", description = "Default: bash.")
    private Shell shell;

    @Override
    public Integer call() {
        CommandLine all = Commands.parser(console());
        console().out().print(shell == Shell.POWERSHELL ? powerShell(all) : AutoComplete.bash("cws", all));
        return Status.DONE;
    }

    /** PowerShell completes paths by itself where this offers nothing. */
    private static String powerShell(CommandLine all) {
        String options = all.getSubcommands().entrySet().stream()
                .map(command -> command.getValue().getCommandSpec().options().stream()
                        .map(option -> "'" + option.longestName() + "'")
                        .collect(Collectors.joining(", ", "        '" + command.getKey() + "' = @(", ")\n")))
                .collect(Collectors.joining());
        return """
                Register-ArgumentCompleter -Native -CommandName cws, cws.cmd -ScriptBlock {
                    param($word, $line, $cursor)
                    $options = @{
                OPTIONS    }
                    $before = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor })
                    $words = if ($before.Count -lt 2) { $options.Keys } elseif ($word -like '-*') { $options[$before[1].ToString()] }
                    $words | Where-Object { $_ -and $_ -like "$word*" } | Sort-Object
                }
                """.replace("OPTIONS", options);
    }
}
