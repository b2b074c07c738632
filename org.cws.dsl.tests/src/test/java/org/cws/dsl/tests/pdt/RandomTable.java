package org.cws.dsl.tests.pdt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up the lines of a valid main.pdt, in any version, spelling and size. */
final class RandomTable {
    private static final List<String> TEXTS =
            List.of("Ligny", "12 pdrs", "Ch\u00E2teau  \u00ABneuf\u00BB", "\"x\" // y", "6/9 \u20AC", "A", "}");

    private final Random random;
    private final List<String> lines = new ArrayList<>();

    RandomTable(Random random) {
        this.random = random;
    }

    List<String> lines() {
        int version = between(1, 2);
        int nations = between(2, 3);
        add(version);
        add(text());
        add(between(0, 1));
        add(between(0, 8), between(0, 59), between(15, 23), between(0, 59), between(0, 3), between(0, 20));
        add(numbers(2, 1, 120));
        add(numbers(7, 1, 200));
        add(numbers(2, 1, 12), numbers(1 + version, 0, 50));
        add(numbers(2 * nations, 0, 12));
        add(numbers(4, 0, 9), numbers(2, 0, 100));
        add(numbers(4, 0, 100));
        IntStream.range(0, 24).forEach(row -> add(numbers(5, 0, random.nextBoolean() ? 3 : 100)));
        add(numbers(3, 0, 50));
        add(numbers(3, 0, 50));
        add(between(0, 20));
        add(between(24, 100), numbers(nations, 0, 24));
        add(numbers(nations, 0, 9));
        weapons();
        fire();
        melee();
        add(between(50, 300), numbers(5 * nations, 0, 50));
        add(numbers(11, -5, 30), between(0, 4));
        add(numbers(3, -999_999, 999_999));
        if (version == 2 && nations == 2) {
            add(between(-2, 6));
            add(numbers(2, 0, 30));
        }
        IntStream.range(0, between(-3, 3)).forEach(line -> add(random.nextBoolean() ? text() : numbers(2, -9, 9)));
        return lines;
    }

    private void weapons() {
        boolean pairs = random.nextBoolean();
        boolean flags = random.nextBoolean();
        boolean closing = random.nextBoolean();
        boolean names = random.nextBoolean();
        List<String> letters = new ArrayList<>(List.of("ABCDEFGHLMRSZabhms".split("")));
        Collections.shuffle(letters, random);
        for (String letter : letters.subList(0, between(1, letters.size()))) {
            StringBuilder line = new StringBuilder(letter + (flags ? " " + between(0, 3) : ""));
            int widestStep = between(1, 3);
            int range = 0;
            for (int count = between(1, 18); count > 0; count--) {
                range += between(1, widestStep);
                line.append(pairs ? " " + range : "").append(' ').append(between(0, 12));
            }
            add(line + (closing ? " -1" : "") + (names && random.nextBoolean() ? " " + text() : ""));
        }
        add("$");
    }

    private void fire() {
        int width = between(1, 20);
        int[] factors = random.ints(between(1, 16), 0, 200).distinct().sorted().toArray();
        add(factors[factors.length - 1], width);
        IntStream.of(factors).forEach(factor -> add(factor, numbers(width, -1, 12)));
        IntStream.of(3, 11, 12, 1).forEach(count -> add(numbers(count, -6, 6)));
    }

    private void melee() {
        int rows = between(1, 12);
        int width = between(1, 20);
        String mark = List.of("", ":", "-", "/", " ").get(between(0, 4));
        add(rows, width);
        for (int row = 1; row <= rows; row++) {
            add((mark.isEmpty() ? "" : row + mark + (rows - row + 1) + " ") + numbers(2 * width, -1, 12));
        }
    }

    private void add(Object... parts) {
        lines.add(Stream.of(parts).map(Object::toString).collect(Collectors.joining(" ")));
    }

    private String text() {
        return TEXTS.get(random.nextInt(TEXTS.size()));
    }

    private String numbers(int count, int least, int most) {
        return random.ints(count, least, most + 1).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }
}
