package org.cws.dsl.games.civilwar.scenario.layout;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as the game's BASIC reads it.
 *
 * @param value what the game gets: the leading number, or 0
 * @param wellFormed whether the whole text is a number
 */
record BasicNumber(BigDecimal value, boolean wellFormed) {
    private static final Pattern DECIMAL =
            Pattern.compile("([+-]?(?:\\d{1,40}\\.?\\d{0,40}|\\.\\d{1,40}))(?:[EeDd]([+-]?\\d{1,2}))?[%&!#]?");
    private static final Pattern BASED = Pattern.compile("(?i)&(?:H([0-9A-F]{1,8})|O?([0-7]{1,11}))[%&]?");
    private static final int HEX = 16;
    private static final int OCTAL = 8;

    static BasicNumber parse(String text) {
        Matcher based = BASED.matcher(text);
        if (based.lookingAt()) {
            long bits = based.group(1) != null
                    ? Long.parseLong(based.group(1), HEX)
                    : Long.parseLong(based.group(2), OCTAL);
            return new BasicNumber(
                    BigDecimal.valueOf(bits <= Character.MAX_VALUE ? (short) bits : bits),
                    based.end() == text.length());
        }
        Matcher decimal = DECIMAL.matcher(text);
        if (!decimal.lookingAt()) {
            return new BasicNumber(BigDecimal.ZERO, false);
        }
        int exponent = decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2));
        return new BasicNumber(
                new BigDecimal(decimal.group(1)).movePointRight(exponent), decimal.end() == text.length());
    }
}
