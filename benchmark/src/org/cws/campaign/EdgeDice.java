package org.cws.campaign;

import java.util.Random;

/** Draws values that are mostly ordinary, and now and then at an edge. */
final class EdgeDice {
    private final Random random;
    private final double edginess;

    /** Some scenarios get one or two edges, and others many at once. */
    EdgeDice(Random random) {
        this.random = random;
        this.edginess = 0.1 + 0.4 * random.nextDouble();
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    boolean atEdge() {
        return chance(edginess);
    }

    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    int oneOf(int... values) {
        return values[random.nextInt(values.length)];
    }

    String oneOf(String... values) {
        return values[random.nextInt(values.length)];
    }

    /** A number in the ordinary range, or one of the edges. */
    int number(int least, int most, int... edges) {
        return atEdge() ? oneOf(edges) : between(least, most);
    }

    /** Letters, with a capital first. */
    String word(int length) {
        StringBuilder word = new StringBuilder();
        while (word.length() < length) {
            word.append((char) (word.isEmpty() ? between('A', 'Z') : between('a', 'z')));
        }
        return word.toString();
    }
}
