package org.cws.dsl.games.civilwar.events.files;

import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.games.civilwar.events.schema.FileNumbers;
import org.cws.dsl.schema.TwoWayNumber;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Says what the game makes of a number in EVENTS.DAT whose thousands are marked with a point or a space. */
final class ThousandsMarks {
    private static final String POINT = "(" + TwoWayNumber.DIGITS.pattern() + ")(?!\\d)";

    /** A roll, a chance and a factor are fractions by nature. */
    private static final Pattern IN_CONDITIONS = Pattern.compile("(?:^|,| if )[ \t]*+(?!roll )[a-z ]{1,80} " + POINT);

    private static final Map<String, Pattern> POINTS = Map.of(
            "effect",
            Pattern.compile("(?<!times|grow| ) ++" + POINT),
            "chance",
            Pattern.compile("year *+- *+" + POINT),
            "if",
            IN_CONDITIONS,
            "instead",
            IN_CONDITIONS);

    /** Two ordinary numbers have no leading zero, and nobody gives one side 1 point and the other 500. */
    private static final Pattern SPACE = Pattern.compile(" (-?[1-9]\\d{0,2} 0\\d\\d|(?<=^points )-?[1-9] \\d{3})$");

    private ThousandsMarks() {}

    /** The entry must be one that the game takes. */
    static void check(EventLine entry, Diagnostics diagnostics) {
        String key = EventLine.lower(entry.key());
        Span value = entry.value();
        if (POINTS.containsKey(key)) {
            POINTS.get(key).matcher(EventLine.lower(value)).results().forEach(point -> {
                Span number = value.part(point.start(1), point.end(1));
                diagnostics.add(SavingCodes.pointOfThousands(number));
            });
        }
        Matcher space = SPACE.matcher(EventLine.lower(value));
        if ("effect".equals(key) && space.find()) {
            Span both = value.part(space.start(1), space.end(1));
            String[] numbers = both.text().split(" ");
            diagnostics.add(SavingCodes.THOUSANDS_MARK
                    .at(
                            both,
                            "the game reads " + Wording.quoted(both.text())
                                    + " as two numbers, because a space does not mark thousands")
                    .note("the game reads " + numbers[0] + ", and then " + FileNumbers.spell(new BigDecimal(numbers[1]))
                            + " as the effect's second number")
                    .help("if it is one number, write " + String.join("", numbers))
                    .repair("takes two numbers"));
        }
    }
}
