package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The numbers of EVENTS.DAT, which may all have a fraction. They are held exactly, without trailing zeros. */
public final class FileNumbers {
    /** Far more than the game tells apart, and few enough for a source to hold in any unit. */
    private static final int MOST_CHARACTERS = 24;

    private FileNumbers() {}

    public static String spell(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    public static boolean fits(BigDecimal number) {
        return spell(number).length() <= MOST_CHARACTERS;
    }

    public static Diagnostic tooLong(Span number) {
        return LanguageCodes.OUT_OF_RANGE
                .at(number, "the number " + Wording.quoted(number.text()) + " has too many digits")
                .help("round it; the game keeps about seven");
    }
}
