package org.cws.dsl.cli;

/** Starts the {@code cws} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(Console.system(), arguments));
    }

    /** Runs one command, and returns its exit status. */
    public static int run(Console console, String... arguments) {
        try {
            return Commands.parser(console, arguments).execute(arguments);
        } catch (OutOfMemoryError exhausted) {
            console.fail("these files need more memory than Java was given; allow more, as with CWS_JAVA_OPTS=-Xmx2g");
            return Status.FAILED;
        } finally {
            console.flush();
        }
    }
}
