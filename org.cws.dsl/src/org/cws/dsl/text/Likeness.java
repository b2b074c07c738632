package org.cws.dsl.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells whether one name is another with a slip of the pen. It is stricter than {@link Spelling}, which only suggests. */
public final class Likeness {
    /** Shorter words that differ in a letter are often two words: Hill and Hall, Marsh and March. */
    private static final int SHORTEST_WITH_OTHER_LETTER = 6;

    private static final int SHORTEST_WITH_SLIP = 4;
    private static final int LONGEST_WITH_SLIP = 40;

    private static final Pattern SPACES_AND_MARKS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Likeness() {}

    /** Whether they differ only in letter case or in underscores. */
    public static boolean same(String one, String other) {
        return plain(one).equals(plain(other));
    }

    /** What is left of a name or label when letter case, spaces and marks do not count. */
    public static String bare(String text) {
        return SPACES_AND_MARKS.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** Names that are alike share one of these, so that many names need not be held against each other. */
    public static List<String> keys(String name) {
        String plain = plain(name);
        List<String> keys = new ArrayList<>(List.of(plain));
        if (plain.length() >= SHORTEST_WITH_SLIP && plain.length() <= LONGEST_WITH_SLIP) {
            keys.addAll(singulars(plain));
            for (int at = 1; at < plain.length(); at++) {
                if (Character.isLetter(plain.charAt(at))) {
                    keys.add(plain.substring(0, at) + plain.substring(at + 1));
                }
            }
        }
        return keys;
    }

    /** A plural, or one small letter that is added, dropped, changed or swapped. Digits and capitals number a series. */
    public static boolean oneSlipApart(String one, String other) {
        if (singulars(plain(one)).contains(plain(other))
                || singulars(plain(other)).contains(plain(one))) {
            return true;
        }
        String a = one.replace("_", "");
        String b = other.replace("_", "");
        int shorter = Math.min(a.length(), b.length());
        int start = 0;
        while (start < shorter && a.regionMatches(true, start, b, start, 1)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && a.regionMatches(true, a.length() - end - 1, b, b.length() - end - 1, 1)) {
            end++;
        }
        return start > 0 && isSlip(a.substring(start, a.length() - end), b.substring(start, b.length() - end), shorter);
    }

    private static boolean isSlip(String these, String those, int nameLength) {
        String both = these + those;
        if (nameLength < SHORTEST_WITH_SLIP || !both.chars().allMatch(Character::isLowerCase)) {
            return false;
        }
        boolean swapped = these.length() == 2 && those.contentEquals(new StringBuilder(these).reverse());
        boolean changed = these.length() == 1 && those.length() == 1 && nameLength >= SHORTEST_WITH_OTHER_LETTER;
        return both.length() == 1 || swapped || changed;
    }

    private static List<String> singulars(String plain) {
        int last = plain.length() - 1;
        if (plain.length() < SHORTEST_WITH_SLIP || !plain.endsWith("s")) {
            return List.of();
        } else if (plain.endsWith("es")) {
            return List.of(
                    plain.substring(0, last),
                    plain.endsWith("ies") ? plain.substring(0, last - 2) + "y" : plain.substring(0, last - 1));
        }
        return List.of(plain.substring(0, last));
    }

    private static String plain(String name) {
        return name.replace("_", "").toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
