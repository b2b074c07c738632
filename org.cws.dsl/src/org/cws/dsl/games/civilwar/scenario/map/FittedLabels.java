package org.cws.dsl.games.civilwar.scenario.map;

import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;

/** Makes labels for which the game has room. */
public final class FittedLabels {
    /** Any commander's label of this length fits every menu and panel. */
    private static final int SAFE_FOR_A_COMMANDER = 11;

    private static final int LONGEST_WITH_A_SPACE = 13;

    private FittedLabels() {}

    /** Drops vowels from the end first. */
    public static String shortened(String label, int length) {
        StringBuilder shorter = new StringBuilder(label);
        for (int i = shorter.length() - 2; i > 1 && shorter.length() > length; i--) {
            if ("aeiou".indexOf(shorter.charAt(i)) >= 0) {
                shorter.deleteCharAt(i);
            }
        }
        return shorter.substring(0, Math.min(length, shorter.length())).strip();
    }

    /** "Newcastle upon Tyne" is known by its first word, but "New Orleans" is not. */
    public static String ofCity(String name, Set<String> taken) {
        int room = MapSchema.LONGEST_LABEL;
        String first = name.split("[ ,-]", 2)[0];
        return name.length() <= room
                ? name
                : firstFree(
                        Stream.of(
                                name.replaceAll("['.]", ""),
                                name.replaceAll("[ '.]", ""),
                                name.matches("[^ -]+[ -]\\p{Ll}.*") ? first : name),
                        name,
                        room,
                        taken);
    }

    /** "Thomas Fairfax" gives "T. Fairfax". */
    public static String ofCommander(String name, Set<String> taken) {
        String last = name.substring(name.lastIndexOf(' ') + 1);
        if (name.length() <= (name.equals(last) ? SAFE_FOR_A_COMMANDER : LONGEST_WITH_A_SPACE)) {
            return name;
        }
        String withInitial = name.equals(last) ? name : name.charAt(0) + ". " + last;
        return withInitial.length() <= LONGEST_WITH_A_SPACE && !name.equals(last) && !taken.contains(withInitial)
                ? withInitial
                : firstFree(Stream.of(last), last, SAFE_FOR_A_COMMANDER, taken);
    }

    private static String firstFree(Stream<String> preferred, String name, int room, Set<String> taken) {
        Stream<String> numbered = IntStream.iterate(2, number -> number + 1)
                .mapToObj(Integer::toString)
                .map(number -> shortened(name, room - number.length()) + number);
        return Stream.concat(Stream.concat(preferred, Stream.of(shortened(name, room))), numbered)
                .filter(label -> label.length() <= room && !taken.contains(label))
                .findFirst()
                .orElseThrow();
    }
}
