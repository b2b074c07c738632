package org.cws.dsl.tests.events;

import com.google.common.base.Ascii;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an EVENTS.DAT means to the game, as lines that can be compared. It shares no code with the product's reader. */
public final class EventMeaning {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?(\\d+\\.?\\d*|\\.\\d+)");
    private static final Map<String, String> SIDES = Map.of("union", "1", "rebel", "2");

    private EventMeaning() {}

    /** [events] comes first, and then each event in order, with its keys sorted and its defaults filled in. */
    public static List<String> of(byte[] file) {
        Map<String, Map<String, String>> sections = new LinkedHashMap<>(Map.of("events", new TreeMap<>()));
        Map<String, String> section = null;
        for (String untrimmed : new String(file, StandardCharsets.ISO_8859_1).split("\r?\n")) {
            String line = untrimmed.trim();
            if (line.startsWith("[")) {
                section = sections.computeIfAbsent(
                        Ascii.toLowerCase(line.substring(1, line.length() - 1).trim()),
                        name -> new TreeMap<>(
                                Map.of("when", "roll", "listed", "yes", "if", "", "outcome", "", "then", "")));
            } else if (!line.isEmpty() && !line.startsWith(";")) {
                String[] parts = line.split("=", 2);
                String key = Ascii.toLowerCase(parts[0].trim());
                String value = parts[1].trim().replaceFirst("(?s)^\"(.*)\"$", "$1");
                section.merge(key, meaning(key, value), (old, next) -> "text".equals(key) ? old + "\n" + next : next);
            }
        }
        return sections.entrySet().stream().map(Object::toString).toList();
    }

    private static String meaning(String key, String value) {
        String lower = Ascii.toLowerCase(value);
        return switch (key) {
            case "banner", "text", "outcome" -> value;
            case "favors", "for" -> SIDES.getOrDefault(lower, lower);
            case "if" -> conditions(lower);
            case "instead" -> lower.split(" if ", 2)[0].trim() + " if " + conditions(lower.split(" if ", 2)[1]);
            case "effect" -> numbers(lower).replaceFirst("^points \\S+$", "$0 0");
            case "chance" -> chance(numbers(lower));
            default -> lower;
        };
    }

    /** The rolls keep their order, since each takes the next random number. */
    private static String conditions(String list) {
        return Stream.of(numbers(list).split(","))
                .map(String::trim)
                .filter(condition -> !condition.isEmpty())
                .sorted(Comparator.comparing(condition -> condition.startsWith("roll") ? "" : condition))
                .collect(Collectors.joining(", "));
    }

    private static String chance(String line) {
        String[] parts = line.split(" *, *");
        Map<Boolean, String> clauses = new TreeMap<>(Map.of(true, "plus 0"));
        Stream.of(parts).skip(1).forEach(clause -> clauses.put(clause.startsWith("plus"), clause));
        return parts[0].replaceAll("\\((\\w+) - 0\\)", "$1") + clauses.values();
    }

    private static String numbers(String text) {
        return NUMBER.matcher(text.replaceAll(" +", " "))
                .replaceAll(number ->
                        new BigDecimal(number.group()).stripTrailingZeros().toPlainString());
    }
}
