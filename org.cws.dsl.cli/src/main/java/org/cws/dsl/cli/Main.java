package org.cws.dsl.cli;

import java.util.Optional;
import org.cws.dsl.syntax.ParserPreload;
import picocli.CommandLine;

/** Starts the {@code cws} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(runFirst(arguments));
    }

    /** Runs the first command of a process. */
    static int runFirst(String... arguments) {
        // No option takes a date or a database value, and picocli loads their classes unless it is told.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        // Nothing that we write follows the user's locale, and EMF would load Unicode's tables of all locales.
        System.setProperty("java.locale.providers", "SPI");
        boolean namesCommand = arguments.length > 0 && !arguments[0].startsWith("-");
        Optional<ParserPreload> preload = namesCommand ? Optional.of(ParserPreload.start()) : Optional.empty();
        return run(Console.system(), preload, arguments);
    }

    /** Runs one command, and returns its exit status. */
    public static int run(Console console, String... arguments) {
        return run(console, Optional.empty(), arguments);
    }

    private static int run(Console console, Optional<ParserPreload> preload, String... arguments) {
        try {
            Optional<String> swallowed = TrailingBackslash.explain(console.folder(), arguments);
            if (swallowed.isPresent()) {
                console.fail(swallowed.get());
                return Status.FAILED;
            }
            CommandLine parser = Commands.parser(console, arguments);
            preload.ifPresent(ParserPreload::awaitEmf);
            int status = parser.execute(arguments);
            if (console.out().checkError()) {
                console.fail("cannot write to standard output, so what was printed is incomplete");
                return Status.FAILED;
            }
            return status;
        } catch (OutOfMemoryError exhausted) {
            return Commands.failed(console, exhausted);
        } finally {
            console.flush();
        }
    }
}
