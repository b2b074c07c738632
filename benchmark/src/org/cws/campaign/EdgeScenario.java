package org.cws.campaign;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.games.civilwar.play.PlayerRole;

/** Writes a random scenario with values at the edges of what the language takes. Many of them get an error. */
final class EdgeScenario {
    private static final int MOST = Short.MAX_VALUE;
    private static final int COMMANDERS = 20;

    private final EdgeDice dice;
    private final EdgeMap map;

    EdgeScenario(Random random) {
        dice = new EdgeDice(random);
        map = new EdgeMap(dice);
    }

    /** Its endings are hard to reach, so that the game lasts; with a deadline it ends within five years. */
    String source(PlayerRole seat, boolean deadline) {
        int year = dice.number(1861, 1865, 1, 1860, 1900, 9999, 32_760);
        return "scenario Edge {\n"
                + map.source()
                + "begins " + month(dice.between(1, 12)) + " " + year + "\n"
                + "victory {"
                + (deadline ? " deadline " + month(dice.between(1, 11)) + " " + (year + dice.between(2, 4)) : "")
                + (dice.atEdge() ? " cities " + dice.oneOf(95, 100) + "%" : "")
                + (dice.atEdge() ? " income " + dice.oneOf(99, 100, 110) + "%" : "")
                + (dice.atEdge() ? " ratio " + dice.oneOf(1000, MOST) + ":1" : "")
                + (dice.chance(0.1) ? " capital on" : "")
                + " }\n"
                + "combat { attacker " + dice.number(8, 20, 0, 1, 26, 62) + "%"
                + " defender " + dice.number(7, 15, 6, 27, 60, 76) + "%"
                + " range " + dice.number(10, 30, 1, 2, 1000, MOST - 1) + " }\n"
                + side(true)
                + side(false)
                + options(seat)
                + (dice.atEdge() ? "months { " + months() + " }\n" : "")
                + (dice.atEdge() ? "stars " + stars() + "\n" : "")
                + "}\n";
    }

    private String side(boolean union) {
        String name = union ? "union" : "rebel";
        StringBuilder text = new StringBuilder(name + " \"" + dice.word(dice.number(4, 10, 0, 1, 27, 28)) + "\" {\n");
        text.append("commanders {\n");
        int longest = dice.number(8, 11, 1, 11);
        int best = dice.number(10, 10, 1, 50, 663, MOST);
        for (int index = 0; index < COMMANDERS; index++) {
            String label = dice.word(dice.between(dice.number(1, 1, 0), longest));
            text.append("    " + name + index + " \"" + label + "\" " + dice.between(1, best) + "\n");
        }
        text.append("}\n")
                .append(dice.atEdge() && dice.atEdge() ? "" : "capital C" + place(union) + "\n")
                .append("cash " + dice.number(50, 600, 0, 1, -500, 5000, 19_999, 25_000, 31_000) + "\n")
                .append("railroad " + 100 * dice.number(200, 700, 0, 1, 16_383, MOST) + " men\n")
                .append(dice.atEdge() ? "wins " + MOST + " casualties 2_000_000_000 men\n" : "")
                .append(armies(name, union));
        int ships = dice.number(1, 6, 0, 0, 10, 13);
        int ironclads = dice.between(0, ships);
        if (ships > 0) {
            text.append("fleet at " + (dice.atEdge() && dice.chance(0.3) ? "sea" : "C" + place(union)))
                    .append(" { ironclad " + ironclads + " wooden " + (ships - ironclads) + " }\n");
        }
        return text.append("}\n").toString();
    }

    private String armies(String side, boolean union) {
        int count = dice.number(3, 8, 0, 1, 12, 16, 19, 20);
        int largest = dice.number(200, 600, 10, 20, 1250, 5000 / Math.max(1, count), 21_844 / Math.max(1, count));
        boolean equal = dice.atEdge();
        boolean odd = dice.atEdge();
        return IntStream.range(0, count)
                .mapToObj(index -> "army " + side + index + " at C" + (odd ? place(union) : map.cityOf(union))
                        + " { " + 100 * (equal ? largest : dice.between(7, largest)) + " men"
                        + " experience " + (odd ? dice.number(0, 10, -5, 100, MOST) : dice.between(0, 10))
                        + " supply " + (odd ? dice.number(0, 10, -5, 100, MOST) : dice.between(0, 10)) + " }\n")
                .collect(Collectors.joining());
    }

    /** Mostly one of the side's own cities. */
    private int place(boolean union) {
        return dice.atEdge() && dice.chance(0.3) ? dice.between(0, EdgeMap.CITIES - 1) : map.cityOf(union);
    }

    /** Pictures double the cost of a game, so only some have them. */
    private String options(PlayerRole seat) {
        return "options { side " + (seat == PlayerRole.REBEL ? "rebel" : "union")
                + " players " + (seat == PlayerRole.BOTH ? 2 : 1)
                + " graphics " + (dice.chance(0.8) ? "off" : dice.oneOf("roads", "names", "battles", "battles"))
                + " sound off"
                + " balance raw " + dice.number(1, 5, 0, 6)
                + " aggression raw " + dice.number(0, 5, -99, 6, 700, 999)
                + " delay " + dice.oneOf("1", "1.5", "2", "8", "999") + " s"
                + " realism " + dice.oneOf("on", "off")
                + " january " + dice.oneOf("on", "off")
                + " history " + (dice.chance(0.2) ? "on" : "off")
                + " }\n";
    }

    private String months() {
        int length = dice.oneOf(0, 1, 20, 34, 35);
        return IntStream.rangeClosed(1, 12)
                .mapToObj(number -> month(number) + " \"" + dice.word(length) + "\"")
                .collect(Collectors.joining(" "));
    }

    private String stars() {
        return IntStream.range(0, 8)
                .mapToObj(star -> "(" + dice.number(30, 600, 0, -100, 700, MOST) + ", "
                        + dice.number(30, 220, 0, -100, 500, MOST) + ")")
                .collect(Collectors.joining(", "));
    }

    private static String month(int number) {
        return Month.of(number).getDisplayName(TextStyle.FULL, Locale.ENGLISH);
    }
}
