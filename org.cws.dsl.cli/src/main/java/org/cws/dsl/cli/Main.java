package org.cws.dsl.cli;

/** Starts the {@code cws} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(Console.system(), arguments));
    }

    /** Runs one command, and returns its exit status. */
    public static int run(Console console, String... arguments) {
        int status = Commands.parser(console, arguments).execute(arguments);
        console.flush();
        return status;
    }
}
