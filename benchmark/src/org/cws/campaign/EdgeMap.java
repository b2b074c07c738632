package org.cws.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A random map of 40 cities, named C0 to C39. The Union holds the low numbers, and the Rebels the high ones. */
final class EdgeMap {
    static final int CITIES = 40;
    private static final int SLOTS = 6;

    private final EdgeDice dice;
    private final int unionCities;
    private final int rebelCities;
    private final int[] usedSlots = new int[CITIES];
    private final boolean[][] joined = new boolean[CITIES][CITIES];
    private final List<List<String>> links = new ArrayList<>();

    EdgeMap(EdgeDice dice) {
        this.dice = dice;
        unionCities = dice.number(10, 20, 1, 2, 5, 30, 38);
        rebelCities = Math.min(CITIES - unionCities, dice.number(10, 20, 1, 2, 5, 39));
        IntStream.range(0, CITIES).forEach(city -> links.add(new ArrayList<>()));
        int islands = dice.number(1, 1, 1, 2, 4, 20);
        for (int city = 1; city < CITIES; city++) {
            if (city % (CITIES / islands) != 0) {
                join(city - 1, city, false);
            }
        }
        int reach = dice.number(4, 8, 39);
        double oneWay = dice.atEdge() ? 0.3 : 0;
        for (int left = dice.number(25, 50, 0, 5, 400); left > 0; left--) {
            int city = dice.between(0, CITIES - 1);
            join(city, Math.min(CITIES - 1, city + dice.between(1, reach)), dice.chance(oneWay));
        }
    }

    /** A city that the side holds. */
    int cityOf(boolean union) {
        return union ? dice.between(0, unionCities - 1) : CITIES - dice.between(1, rebelCities);
    }

    String source() {
        int ports = dice.number(6, 12, 0, 1, 2, 21);
        int richest = dice.number(20, 40, 1, 99, 250, 550);
        int poorest = dice.number(1, 1, 0);
        int treasure = dice.atEdge() ? dice.between(0, CITIES - 1) : -1;
        int strongest = dice.number(2, 2, 0, 3, 9, 20);
        boolean fringes = dice.atEdge();
        StringBuilder text = new StringBuilder("map {\n");
        for (int city = 0; city < CITIES; city++) {
            boolean fringe = fringes && dice.chance(0.2);
            boolean port = dice.between(1, CITIES - city) <= ports;
            ports -= port ? 1 : 0;
            text.append("city C" + city + " \"" + dice.word(dice.number(4, 9, 1, 10)) + "\"")
                    .append(" at " + (fringe ? dice.oneOf(21, 527, 629) : dice.between(21, 527)))
                    .append(", " + (fringe ? dice.oneOf(19, 440, 469) : dice.between(19, 440)))
                    .append(" { owner " + owner(city))
                    .append(" income "
                            + (city == treasure ? dice.oneOf(300, 900, 2000, 7270) : dice.between(poorest, richest)))
                    .append(" fort " + (dice.chance(0.25) ? dice.between(0, strongest) : 0))
                    .append(port ? " port " + dice.number(99, 99, 99, 99, 91, 100) : "")
                    .append(links.get(city).isEmpty() ? "" : "\n    links " + String.join(", ", links.get(city)))
                    .append(" }\n");
        }
        return text.append("}\n").toString();
    }

    private String owner(int city) {
        return city < unionCities ? "union" : city >= CITIES - rebelCities ? "rebel" : "neutral";
    }

    private void join(int from, int to, boolean oneWay) {
        if (from != to && !joined[from][to] && usedSlots[from] < SLOTS && usedSlots[to] < SLOTS) {
            joined[from][to] = true;
            usedSlots[from]++;
            usedSlots[to] += oneWay ? 0 : 1;
            links.get(from).add((oneWay ? "oneway C" : "C") + to);
        }
    }
}
