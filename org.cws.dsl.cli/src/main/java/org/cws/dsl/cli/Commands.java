package org.cws.dsl.cli;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.cws.dsl.io.Failure;
import org.cws.dsl.text.Wording;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Assembles the command line, and turns its failures into plain messages. */
final class Commands {
    private static final List<Map.Entry<String, Supplier<Subcommand>>> ALL = List.of(
            Map.entry("build", BuildCommand::new),
            Map.entry("check", CheckCommand::new),
            Map.entry("import", ImportCommand::new),
            Map.entry("export", ExportCommand::new),
            Map.entry("format", FormatCommand::new),
            Map.entry("explain", ExplainCommand::new),
            Map.entry("report", ReportCommand::new),
            Map.entry("new", NewCommand::new),
            Map.entry("audit", AuditCommand::new),
            Map.entry("lsp", LspCommand::new),
            Map.entry("diff", DiffCommand::new),
            Map.entry("install", InstallCommand::new),
            Map.entry("restore", RestoreCommand::new),
            Map.entry("odds", OddsCommand::new),
            Map.entry("play", PlayCommand::new),
            Map.entry("playtest", PlaytestCommand::new),
            Map.entry("pack", PackCommand::new),
            Map.entry("ide", IdeCommand::new),
            Map.entry("completion", CompletionCommand::new));

    private Commands() {}

    /** Reading a command's annotations takes time, so only the one that is called is added, if there is one. */
    static CommandLine parser(Console console, String... arguments) {
        CommandLine parser = new CommandLine(new CwsCommand());
        List<Map.Entry<String, Supplier<Subcommand>>> called = ALL.stream()
                .filter(command -> arguments.length > 0 && command.getKey().equals(arguments[0]))
                .toList();
        (called.isEmpty() ? ALL : called)
                .forEach(command -> parser.addSubcommand(
                        command.getKey(), command.getValue().get().on(console)));
        return parser.setOut(console.out())
                .setErr(console.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        console.coloured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(Commands::execute)
                .setParameterExceptionHandler((wrongCall, given) -> wrongCall(console, wrongCall, given.length == 0))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(console, failure));
    }

    /** A command that has passed over a file has not done all that it was asked, whatever else it found. */
    private static int execute(CommandLine.ParseResult parsed) {
        int status = new CommandLine.RunLast().execute(parsed);
        boolean skipped = parsed.asCommandLineList().stream()
                .anyMatch(command -> command.getCommand() instanceof Subcommand called && called.hasSkipped());
        return skipped ? Status.FAILED : status;
    }

    private static int wrongCall(Console console, ParameterException wrongCall, boolean bare) {
        CommandLine command = wrongCall.getCommandLine();
        if (bare) {
            command.usage(console.err());
            return Status.FAILED;
        }
        console.fail(wrongCall.getMessage());
        UnmatchedArgumentException.printSuggestions(wrongCall, console.err());
        console.err().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return Status.FAILED;
    }

    static int failed(Console console, Throwable thrown) {
        Throwable failure = thrown instanceof CompletionException ? thrown.getCause() : thrown;
        if (failure instanceof Failure) {
            console.fail(failure.getMessage());
        } else if (failure instanceof OutOfMemoryError) {
            console.fail("these files need more memory than Java was given; allow more, as with CWS_JAVA_OPTS=-Xmx2g");
        } else if (failure instanceof InvalidPathException path) {
            console.fail(Wording.quoted(path.getInput()) + " cannot be a path on this system");
        } else {
            console.fail("internal error, which is no fault of your files; please report it: " + failure + " at "
                    + failure.getStackTrace()[0]);
        }
        return Status.FAILED;
    }
}
