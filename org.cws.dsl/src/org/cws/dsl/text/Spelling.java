package org.cws.dsl.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the word that the author probably meant. */
public final class Spelling {
    private static final int LETTERS_PER_SLIP = 3;
    private static final int MOST_SLIPS = 3;
    private static final int SHORTEST_ABBREVIATION = 3;

    private Spelling() {}

    /** The candidate that takes the fewest changes of a letter, if that is few enough. */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        String typed = word.toLowerCase(Locale.ROOT);
        int tolerated = Math.min(MOST_SLIPS, Math.max(1, typed.length() / LETTERS_PER_SLIP));
        String best = null;
        int fewest = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            String known = candidate.toLowerCase(Locale.ROOT);
            int slips = Math.abs(known.length() - typed.length()) > tolerated ? tolerated + 1 : distance(typed, known);
            boolean near = slips <= tolerated && slips < Math.max(typed.length(), known.length());
            // The start of a word goes before another word that is one slip away: Mar is March, not May.
            int rank = abbreviates(typed, known)
                    ? (near ? 1 : 2)
                    : isLastWordOf(word, candidate)
                            ? 2
                            : near ? 3 * slips : abbreviates(known, typed) ? 3 * MOST_SLIPS + 1 : Integer.MAX_VALUE;
            if (rank < fewest && !candidate.equals(word)) {
                best = candidate;
                fewest = rank;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The names that end in a word: both Johnstons for Johnston. */
    public static List<String> namesakes(String word, Collection<String> candidates) {
        return candidates.stream().filter(name -> isLastWordOf(word, name)).toList();
    }

    /** In a name without spaces, a word begins at a capital: Lee in RELee, but not in Hardee. */
    private static boolean isLastWordOf(String word, String name) {
        int start = name.length() - word.length();
        return word.length() >= SHORTEST_ABBREVIATION
                && start > 0
                && Character.isUpperCase(name.charAt(start))
                && name.regionMatches(true, start, word, 0, word.length());
    }

    private static boolean abbreviates(String start, String whole) {
        return start.length() >= SHORTEST_ABBREVIATION && whole.startsWith(start);
    }

    /** Insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[] beforeLast = null;
        int[] last = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = last[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(last[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
                }
            }
            beforeLast = last;
            last = row;
        }
        return last[b.length()];
    }
}
