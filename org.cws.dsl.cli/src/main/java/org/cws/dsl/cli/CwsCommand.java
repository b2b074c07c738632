package org.cws.dsl.cli;

import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;

/** The top of the command line, which only names its commands. */
@Command(
        name = "cws",
        mixinStandardHelpOptions = true,
        versionProvider = CwsCommand.class,
        synopsisSubcommandLabel = "COMMAND",
        description =
                "Builds mods for Civil War Strategy, the Battleground games and Flashpoint Campaigns from readable "
                        + ".cws files. A mod is a scenario, tuning, event table, parameter table, supply or terrain "
                        + "set.",
        footer = {
            "",
            "'cws COMMAND --help' describes a command.",
            "Exit status: 0 done; 1 errors in the input, or differences found; 2 a wrong call, or a file that cannot be read or written."
        })
final class CwsCommand implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {
            "cws " + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
        };
    }
}
