package org.cws.dsl.games.flashpoint.terrain.files;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.sheet.Cell;

/** Knows what a header means by the words in it, whatever their letter case and spacing. */
final class HeaderWords {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\d]+");
    private static final int LONGEST = 80;
    private static final List<String> LOW = List.of("low", "lo", "lower", "min", "minimum", "from");
    private static final List<String> HIGH = List.of("high", "hi", "upper", "max", "maximum", "to");

    /** In the order in which they win: "Cover type" is the cover. */
    private static final List<Map.Entry<ColumnMeaning, List<String>>> WORDS = List.of(
            Map.entry(ColumnMeaning.WET, List.of("wet", "dry")),
            Map.entry(ColumnMeaning.WEIGHT, List.of("weight")),
            Map.entry(ColumnMeaning.VISIBILITY, List.of("visibility", "vis", "los", "sight")),
            Map.entry(ColumnMeaning.COVER, List.of("cover", "protection")),
            Map.entry(ColumnMeaning.MOBILITY, List.of("mobility", "mob", "movement")),
            Map.entry(ColumnMeaning.HEIGHT, List.of("height")),
            Map.entry(ColumnMeaning.DESCRIPTION, List.of("description", "desc")),
            Map.entry(ColumnMeaning.NAME, List.of("name")),
            Map.entry(ColumnMeaning.TYPE, List.of("type")));

    /** A lone "in" counts only in brackets, because of "Height in m". */
    private static final Pattern OTHER_LENGTH = Pattern.compile(
            "(?i)(?<!\\p{L})(ft|feet|foot|yds?|yards?|inch(es)?|[cdkm]m|(centi|deci|kilo|milli)met(er|re)s?|(?<=[(\\[])(in|')(?=[)\\]]))(?!\\p{L})");

    static final List<String> TYPE_WORDS =
            RowType.VALUES.stream().map(RowType::getLiteral).toList();

    private static final Map<String, ColumnMeaning> EXACT = exactHeaders();

    private HeaderWords() {}

    private static Map<String, ColumnMeaning> exactHeaders() {
        Map<String, ColumnMeaning> exact = new HashMap<>();
        for (ColumnMeaning meaning : Columns.MEANINGS) {
            exact.put(squeezed(Columns.header(meaning)), meaning);
            exact.put(squeezed(meaning.getLiteral()), meaning);
        }
        return exact;
    }

    /** The meaning whose usual header this is. */
    static Optional<ColumnMeaning> exactly(String header) {
        return header.length() > LONGEST ? Optional.empty() : Optional.ofNullable(EXACT.get(squeezed(header)));
    }

    /** The meaning of which the header has a word. */
    static Optional<ColumnMeaning> byWords(String header) {
        List<String> words = words(header);
        return words.isEmpty()
                ? Optional.empty()
                : limitNamedBy(words).or(() -> WORDS.stream()
                        .filter(entry -> !Collections.disjoint(entry.getValue(), words))
                        .map(Map.Entry::getKey)
                        .findFirst());
    }

    /** "R low", or "redmax". */
    private static Optional<ColumnMeaning> limitNamedBy(List<String> words) {
        for (int limit = 0; limit < Columns.LIMITS.size(); limit++) {
            String channel = Rgb.CHANNEL_NAMES.get(limit / 2);
            List<String> ends = limit % 2 == 0 ? LOW : HIGH;
            for (String word : words) {
                if (word.startsWith(channel) && hasEnd(word.substring(channel.length()), ends, words)
                        || word.indexOf(channel.charAt(0)) == 0 && hasEnd(word.substring(1), ends, words)) {
                    return Optional.of(Columns.LIMITS.get(limit));
                }
            }
        }
        return Optional.empty();
    }

    /** The end follows the channel in its word, or is a word of its own. */
    private static boolean hasEnd(String rest, List<String> ends, List<String> words) {
        return rest.isEmpty() ? !Collections.disjoint(ends, words) : ends.contains(rest);
    }

    /** The unit of length, other than the metre, that the header of a column of heights names. */
    static Optional<String> otherUnitOfHeight(String header) {
        return byWords(header)
                .filter(ColumnMeaning.HEIGHT::equals)
                .flatMap(height -> OTHER_LENGTH
                        .matcher(header.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " "))
                        .results()
                        .findFirst())
                .map(MatchResult::group);
    }

    static List<String> words(String header) {
        return header.length() > LONGEST
                ? List.of()
                : BETWEEN_WORDS
                        .splitAsStream(header)
                        .map(word -> word.toLowerCase(Locale.ROOT))
                        .toList();
    }

    /** The type that a cell names, in any letter case. */
    static Optional<RowType> type(Cell cell) {
        return Optional.ofNullable(RowType.get(Cell.trimmed(cell.text()).toLowerCase(Locale.ROOT)));
    }

    private static String squeezed(String header) {
        return NOT_A_LETTER.matcher(header).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
