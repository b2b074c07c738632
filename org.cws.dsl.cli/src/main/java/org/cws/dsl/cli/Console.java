package org.cws.dsl.cli;

import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.DiagnosticRenderer;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.text.Wording;

/**
 * Where a command runs and writes.
 *
 * @param folder what relative paths start from
 * @param coloured whether diagnostics may use colour
 */
public record Console(Path folder, PrintWriter out, PrintWriter err, boolean coloured) {
    static Console system() {
        String noColor = System.getenv("NO_COLOR");
        boolean coloured = isTerminal()
                && (noColor == null || noColor.isEmpty())
                && !"dumb".equals(System.getenv("TERM"))
                && (!System.getProperty("os.name").startsWith("Windows") || System.getenv("WT_SESSION") != null);
        return new Console(
                Path.of("").toAbsolutePath(),
                writer(System.out, "sun.stdout.encoding"),
                writer(System.err, "sun.stderr.encoding"),
                coloured);
    }

    /** From Java 22 there may be a console even when output is redirected, and a method that tells. */
    private static boolean isTerminal() {
        try {
            return System.console() != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(System.console());
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }

    /** A Windows console has a code page of its own; files and pipes get UTF-8. */
    private static PrintWriter writer(PrintStream stream, String consoleEncoding) {
        String name = System.getProperty(consoleEncoding, "");
        boolean windowsConsole =
                System.getProperty("os.name").startsWith("Windows") && !name.isEmpty() && Charset.isSupported(name);
        return new PrintWriter(
                new OutputStreamWriter(stream, windowsConsole ? Charset.forName(name) : StandardCharsets.UTF_8));
    }

    Path resolve(String path) {
        return folder.resolve(path).normalize();
    }

    /** A path as the user would type it. */
    String shown(Path path) {
        return new DiagnosticRenderer(folder, false).shown(path);
    }

    void say(String line) {
        out.println(line);
    }

    /** Prints diagnostics, and then how many errors and warnings there are. */
    void report(List<Diagnostic> diagnostics) {
        out.flush();
        DiagnosticRenderer renderer = new DiagnosticRenderer(folder, coloured);
        diagnostics.forEach(diagnostic -> err.println(renderer.render(diagnostic)));
        List<String> counts = new ArrayList<>();
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
            long count = diagnostics.stream()
                    .filter(diagnostic -> diagnostic.severity() == severity)
                    .count();
            if (count > 0) {
                counts.add(Wording.count(count, severity.word()));
            }
        }
        if (!counts.isEmpty()) {
            err.println(Wording.allOf(counts) + ". To learn more: cws explain "
                    + Collections.min(diagnostics, Comparator.comparing(Diagnostic::severity))
                            .code()
                            .id());
        }
        err.flush();
    }

    void warn(List<String> warnings) {
        out.flush();
        warnings.forEach(warning -> err.println("warning: " + Wording.visible(warning)));
    }

    /** Says why a command cannot go on, with paths as the user would type them. */
    void fail(String message) {
        out.flush();
        err.println("cws:"
                + Wording.visible((" " + message)
                        .replace(" " + folder + folder.getFileSystem().getSeparator(), " ")));
        err.flush();
    }

    void flush() {
        out.flush();
        err.flush();
    }
}
