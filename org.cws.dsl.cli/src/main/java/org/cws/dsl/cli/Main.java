package org.cws.dsl.cli;

/** Starts the {@code cws} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // No option takes a date or a database value, and picocli loads their classes unless it is told.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(run(Console.system(), arguments));
    }

    /** Runs one command, and returns its exit status. */
    public static int run(Console console, String... arguments) {
        try {
            return Commands.parser(console, arguments).execute(arguments);
        } catch (OutOfMemoryError exhausted) {
            return Commands.failed(console, exhausted);
        } finally {
            console.flush();
        }
    }
}
