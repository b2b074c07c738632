package org.cws.dsl.tests.ide;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/** Times completion and validation while single words of the 40-city example are half typed. */
public final class EditorBenchmark {
    private static final int WARM_UP = 600;
    private static final int MEASURED = 600;
    private static final List<String> FILES = List.of("map.cws", "rosters.cws", "1861.cws", "1862.cws");

    private EditorBenchmark() {}

    public static void main(String[] arguments) throws FileFailure {
        Editor editor = Editor.on("");
        Random random = new Random(1);
        long[] completions = new long[MEASURED];
        long[] validations = new long[MEASURED];
        for (int round = -WARM_UP; round < MEASURED; round++) {
            String name = FILES.get(random.nextInt(FILES.size()));
            String whole = editor.text(name);
            List<Token> words = Tokens.of(new SourceText(Path.of(name), whole)).stream()
                    .filter(Token::isWord)
                    .toList();
            Span word = words.get(random.nextInt(words.size())).span();
            String typing = whole.substring(0, word.start() + random.nextInt(word.length())) + "|"
                    + whole.substring(word.end());

            // Each figure includes parsing the changed text.
            long start = System.nanoTime();
            editor.open(name, typing).proposals();
            completions[Math.max(0, round)] = System.nanoTime() - start;
            editor.open(name, whole);
            start = System.nanoTime();
            editor.open(name, typing).codes();
            validations[Math.max(0, round)] = System.nanoTime() - start;
            editor.open(name, whole);
        }
        report("edit to completions", completions);
        report("edit to diagnostics", validations);
    }

    private static void report(String title, long[] nanoseconds) {
        Arrays.sort(nanoseconds);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.1f ms, 95%% within %.1f ms%n",
                title,
                nanoseconds[MEASURED / 2] / 1e6,
                nanoseconds[MEASURED * 95 / 100] / 1e6);
    }
}
