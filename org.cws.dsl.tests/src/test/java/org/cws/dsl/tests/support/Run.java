package org.cws.dsl.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.cws.dsl.cli.Console;
import org.cws.dsl.cli.Main;

/** One call of the command line, in this process. Its texts have LF line ends and forward slashes on every system. */
public record Run(int status, String out, String err) {
    private static final Pattern HEADLINE = Pattern.compile("(?m)^(\\w+\\[[\\w-]+]):");
    private static final Pattern SEPARATOR =
            Pattern.compile("(?<=[^\\s\\\\\"'])\\\\{1,2}(?=[^\\s\\\\\"'])(?!u\\p{XDigit}{4})");

    public static Run in(Path folder, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new Console(folder.toAbsolutePath().normalize(), new PrintWriter(out), new PrintWriter(err), false),
                arguments);
        return new Run(status, portable(out), portable(err));
    }

    private static String portable(StringWriter text) {
        String lines = text.toString().replace("\r\n", "\n");
        return File.separatorChar == '/' ? lines : withForwardSlashes(lines);
    }

    /** Rewrites the separators in paths. A backslash that a message speaks of, or that escapes in JSON, stays. */
    public static String withForwardSlashes(String text) {
        return SEPARATOR.matcher(text).replaceAll("/");
    }

    /** Each diagnostic's severity and code, such as "error[syntax]". */
    public List<String> codes() {
        return HEADLINE.matcher(err).results().map(match -> match.group(1)).toList();
    }

    /** Insists on the exit status 0. */
    public Run succeeded() {
        assertEquals(0, status, err);
        return this;
    }
}
