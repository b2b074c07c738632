package org.cws.dsl.tests.events;

import com.google.common.base.Ascii;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes an EVENTS.DAT that the game accepts, with all the liberties that its reader allows. */
final class RandomEventFile {
    private static final List<String> NAMES = List.of(
            "loan",
            "English Ships",
            "1864",
            "if",
            "once",
            "event",
            "remove",
            "a-b",
            "A B",
            "ab",
            "caf\u00E9 [x]",
            "x=y",
            "\"q\"",
            "?",
            "and",
            "no");
    private static final List<String> TEXTS = List.of(
            "Plain",
            "\" padded \"",
            "",
            "\"\"",
            "\"\"quoted\"\"",
            "say \"no\"",
            "a = b ; c",
            "\"",
            "\\n // {city}",
            "tab\there",
            "Orl\u00E9ans",
            "[x]",
            "\"\tx\"");
    private static final List<String> EFFECTS = List.of(
            "points #",
            "points # #",
            "enemy points times #",
            "cash #",
            "ships #",
            "ships to port #",
            "reinforce #",
            "armies grow # #",
            "enemy armies times #",
            "experience #",
            "city neutral");

    private final Random random;
    private final List<String> names = new ArrayList<>(NAMES);

    RandomEventFile(Random random) {
        this.random = random;
        Collections.shuffle(names, random);
        names.subList(random.nextInt(names.size()), names.size()).clear();
    }

    byte[] bytes() {
        List<String> sections = new ArrayList<>(names.stream().map(this::event).toList());
        sections.add(
                random.nextInt(sections.size() + 1),
                "[Events]\n" + line("banner", oneOf(TEXTS)) + line("chance", chance()));
        return String.join(oneOf("\n", "", "\n; a remark\n"), sections)
                .replace("\n", oneOf("\n", "\r\n"))
                .getBytes(Charset.forName("IBM437"));
    }

    /** Events at even places have a text, so that others may follow with them. */
    private String event(String name) {
        List<String> lines = new ArrayList<>(List.of(line("favors", side())));
        maybe(lines, "when", oneOf("roll", "Before"));
        maybe(lines, "for", side());
        maybe(lines, "listed", oneOf("yes", "NO"));
        maybe(lines, "if", conditions(0));
        maybe(lines, "effect", Pattern.compile("#").matcher(oneOf(EFFECTS)).replaceAll(mark -> number()));
        maybe(lines, "outcome", oneOf(TEXTS));
        maybe(lines, "instead", oneOf(names) + " IF " + conditions(1));
        maybe(lines, "then", '"' + names.get(random.nextInt(names.size()) / 2 * 2) + '"');
        maybe(lines, "redraw", oneOf("map", "Fleets"));
        for (int texts = random.nextInt(4) + (names.indexOf(name) + 1) % 2; texts > 0; texts--) {
            lines.add(line("text", oneOf(TEXTS)));
        }
        Collections.shuffle(lines, random);
        return "[" + oneOf("", " ") + name + "]\n" + String.join("", lines);
    }

    private String chance() {
        return IntStream.rangeClosed(0, random.nextInt(6))
                        .mapToObj(index -> oneOf(
                                number(),
                                "weight",
                                "Year",
                                "difficulty",
                                "(year - " + number() + ")",
                                "(difficulty - " + number() + ")"))
                        .collect(Collectors.joining(oneOf(" x ", " X ")))
                + IntStream.range(0, random.nextInt(4))
                        .mapToObj(index -> oneOf(", plus ", ",at most ") + number())
                        .collect(Collectors.joining());
    }

    private String conditions(int least) {
        int count = least + random.nextInt(4 - least);
        return IntStream.range(0, count)
                        .mapToObj(index -> random.nextInt(6) == 0
                                ? "once"
                                : oneOf("roll", "year", "Month", "cities", "realism") + oneOf(" ", "  ")
                                        + oneOf("is", "above", "below", "at least", "at most") + " " + number())
                        .collect(Collectors.joining(oneOf(",", " , ")))
                + (count > 0 ? oneOf("", "", ",") : "");
    }

    private String number() {
        return oneOf(
                "0",
                "1",
                "1.0",
                "5.",
                ".5",
                "-0.25",
                "1863",
                "0.123456789",
                Integer.toString(random.nextInt(14)),
                BigDecimal.valueOf(random.nextInt(), random.nextInt(12)).toPlainString());
    }

    private String side() {
        return oneOf("1", "2", "Union", "REBEL", "\"rebel\"");
    }

    private void maybe(List<String> lines, String key, String value) {
        if (random.nextBoolean()) {
            lines.add(line(key, value));
        }
    }

    private String line(String key, String value) {
        return oneOf("", "\t")
                + oneOf(key, Ascii.toUpperCase(key))
                + oneOf("=", " = ", "\t=  ")
                + value
                + oneOf("\n", " \n");
    }

    private String oneOf(String... choices) {
        return oneOf(List.of(choices));
    }

    private String oneOf(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
