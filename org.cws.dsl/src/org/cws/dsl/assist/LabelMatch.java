package org.cws.dsl.assist;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells how well the letters that are typed fit a proposal's label. */
public final class LabelMatch {
    private static final int NO_FIT = 3;

    private LabelMatch() {}

    public static boolean fits(String label, String letters) {
        return closeness(label, letters) < NO_FIT;
    }

    /** The start of a label is best, then the start of a word in it (Orleans), then its capitals (NO). */
    public static int closeness(String label, String letters) {
        String typed = comparable(letters);
        if (comparable(label).startsWith(typed)) {
            return 0;
        }
        List<String> words = Stream.of(label.split("(?=\\p{Lu})|[-_/ @\"]+"))
                .filter(word -> !word.isEmpty())
                .map(LabelMatch::comparable)
                .toList();
        if (typed.length() < 2) {
            return NO_FIT;
        } else if (IntStream.range(0, words.size())
                .anyMatch(first ->
                        String.join("", words.subList(first, words.size())).startsWith(typed.replaceAll("[-_]", "")))) {
            return 1;
        }
        String capitals = words.stream()
                .map(word -> word.isEmpty() ? "" : word.substring(0, 1))
                .collect(Collectors.joining());
        return capitals.startsWith(typed) ? 2 : NO_FIT;
    }

    /** Without case, accents or an opening quote. */
    private static String comparable(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}|^\"", "")
                .replace('\\', '/')
                .toLowerCase(Locale.ROOT);
    }
}
