package org.cws.dsl.syntax;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/** Makes names of texts that were not written as names. One instance keeps its names apart. */
public final class Names {
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[^\\p{L}0-9]+");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** The reserved words are never handed out. */
    public Names(String... reserved) {
        taken.addAll(List.of(reserved));
    }

    public static boolean isName(String text) {
        List<Token> tokens = Tokens.of(new SourceText(Span.NOWHERE.path(), text));
        return tokens.size() == 1
                && tokens.get(0).isWord()
                && tokens.get(0).text().equals(normalized(text));
    }

    /** One spelling for an accent, whether it was typed as one character or as two. */
    public static String normalized(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '\u00FF') {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    /** "St. Louis" gives StLouis. The fallback, such as "City", leads a name that would be empty or begin with a digit. */
    public static String tidy(String text, String fallback) {
        if (isName(text)) {
            return text;
        }
        StringBuilder name = new StringBuilder();
        for (String word : NOT_IN_A_NAME.split(normalized(text).replace("'", ""))) {
            if (!word.isEmpty() && isName("A" + word)) {
                name.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
            }
        }
        return isName(name.toString()) ? name.toString() : fallback + name;
    }

    /** A tidy name that this instance has not given yet: Banks, then Banks2. */
    public String claim(String text, String fallback) {
        String tidy = tidy(text, fallback);
        String name = tidy;
        while (!taken.add(name)) {
            int number = repeats.merge(tidy, 1, Integer::sum) + 1;
            name = tidy + (Character.isDigit(tidy.charAt(tidy.length() - 1)) ? "_" : "") + number;
        }
        return name;
    }
}
