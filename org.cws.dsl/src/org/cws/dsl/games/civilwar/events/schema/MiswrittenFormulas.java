package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** Understands a chance that is written as in the game's file, or with another sign for times. */
final class MiswrittenFormulas {
    private static final String NUMBER = "(\\d{0,6}\\.)?\\d{1,6}";
    private static final String FACTOR = "(" + NUMBER + "%?|weight|year|balance|(years since|balance above) \\d{1,4})";
    private static final String FORMULA =
            FACTOR + "( x " + FACTOR + "){0,5}(  (extra|highest)_chance " + NUMBER + "%){0,2}";
    private static final Pattern FOREIGN = Pattern.compile("[*\u00D7(,]|^\\.");
    private static final Pattern FIRST_NUMBER = Pattern.compile("(?<=^|x )" + NUMBER + "(?= x|,|$)");
    private static final Pattern CLAUSE = Pattern.compile(" ?, ?(plus|at most) (" + NUMBER + ")(%?)");

    private MiswrittenFormulas() {}

    static Optional<String> respelt(String written) {
        if (!FOREIGN.matcher(written).find()) {
            return Optional.empty();
        }
        String product = written.replaceAll("\\s+", " ")
                .replaceAll(" ?[*\u00D7] ?", " x ")
                .replace("difficulty", "balance")
                .replaceAll("\\(year ?- ?(\\d+)\\)", "years since $1")
                .replaceAll("\\(balance ?- ?(\\d+)\\)", "balance above $1");
        if (!product.split(",", 2)[0].contains("%")) {
            product = FIRST_NUMBER.matcher(product).replaceFirst(number -> share(number.group()));
        }
        String whole = CLAUSE.matcher(product)
                .replaceAll(clause -> "  " + ("plus".equals(clause.group(1)) ? "extra_chance " : "highest_chance ")
                        + (clause.group(4).isEmpty() ? share(clause.group(2)) : clause.group(2) + "%"));
        return Optional.of(whole.replaceAll("(?<!\\d)\\.", "0.")).filter(meant -> meant.matches(FORMULA));
    }

    private static String share(String stored) {
        return Measure.SHARE.show(new BigDecimal(stored));
    }
}
