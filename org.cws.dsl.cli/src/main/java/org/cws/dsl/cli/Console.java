package org.cws.dsl.cli;

import com.google.gson.JsonElement;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.DiagnosticRenderer;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.text.Wording;

/**
 * Where a command runs and writes.
 *
 * @param folder what relative paths start from
 * @param coloured whether diagnostics may use colour
 * @param keyboard where answers come from, if a person is there
 * @param progress what that person sees until the first output
 */
public record Console(
        Path folder,
        PrintWriter out,
        PrintWriter err,
        boolean coloured,
        Optional<BufferedReader> keyboard,
        ProgressLine progress) {
    private static final Set<String> YES = Set.of("y", "yes");

    /** One that asks no questions. */
    public Console(Path folder, PrintWriter out, PrintWriter err, boolean coloured) {
        this(folder, out, err, coloured, Optional.empty());
    }

    /** One that shows no progress. */
    public Console(Path folder, PrintWriter out, PrintWriter err, boolean coloured, Optional<BufferedReader> keyboard) {
        this(folder, out, err, coloured, keyboard, new ProgressLine(err));
    }

    static Console system() {
        boolean terminal = isTerminal();
        String noColor = System.getenv("NO_COLOR");
        boolean coloured = (noColor == null || noColor.isEmpty())
                && !"dumb".equals(System.getenv("TERM"))
                && (!System.getProperty("os.name").startsWith("Windows") || System.getenv("WT_SESSION") != null);
        PrintWriter out = writer(FileDescriptor.out, TerminalEncoding.of(System.getProperties(), "stdout", terminal));
        PrintWriter err = writer(FileDescriptor.err, TerminalEncoding.of(System.getProperties(), "stderr", terminal));
        Path folder = Path.of("").toAbsolutePath();
        if (!terminal) {
            return new Console(folder, out, err, false);
        }
        // Only standard output is known to be the terminal.
        ProgressLine progress = new ProgressLine(out);
        progress.start();
        return new Console(
                folder,
                progress.before(out),
                progress.before(err),
                coloured,
                Optional.of(new BufferedReader(System.console().reader())),
                progress);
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

    /** System.out would hide a failed write from the writer. */
    private static PrintWriter writer(FileDescriptor stream, Charset charset) {
        return new PrintWriter(new FileOutputStream(stream), false, charset);
    }

    Path resolve(String path) {
        return folder.resolve(path).normalize();
    }

    /** A path as the user would type it. */
    String shown(Path path) {
        return new DiagnosticRenderer(folder, false).shown(path);
    }

    /** Prints one line, in which no character can steer the terminal. */
    void say(String line) {
        out.println(Wording.visible(line));
    }

    void say(JsonElement json) {
        say(JsonOutput.Content.of(json));
    }

    void say(JsonOutput.Content json) {
        JsonOutput.print(json, out);
    }

    /** Asks the person at the keyboard. Without one, as in a script, the answer is no. */
    boolean confirms(String question) {
        if (keyboard.isEmpty()) {
            return false;
        }
        out.flush();
        err.print(plain(question) + " [y/N] ");
        err.flush();
        try {
            String answer = keyboard.get().readLine();
            return answer != null && YES.contains(answer.strip().toLowerCase(Locale.ROOT));
        } catch (IOException noAnswer) {
            return false;
        }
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
        warnings.forEach(warning -> err.println("warning: " + plain(warning)));
    }

    /** Says why a command cannot go on, with paths as the user would type them. */
    void fail(String message) {
        out.flush();
        err.println("cws: " + plain(message));
        err.flush();
    }

    private String plain(String message) {
        return Wording.visible((" " + message)
                .replace(" " + folder + folder.getFileSystem().getSeparator(), " ")
                .substring(1));
    }

    void flush() {
        progress.end();
        out.flush();
        err.flush();
    }
}
