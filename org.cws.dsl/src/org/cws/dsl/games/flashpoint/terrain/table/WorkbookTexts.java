package org.cws.dsl.games.flashpoint.terrain.table;

import java.util.Locale;
import java.util.Optional;
import org.cws.dsl.io.FileNames;

/** Says why a text cannot stand in a workbook's cell, or be its file name. */
public final class WorkbookTexts {
    public static final String EXTENSION = ".xls";

    private static final int LONGEST_TEXT = 32_767;

    private WorkbookTexts() {}

    /** Why a text cannot be the workbook's file name, in words that complete "it ...". */
    public static Optional<String> fileFlaw(String name) {
        boolean named = name.length() > EXTENSION.length()
                && name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
        return FileNames.flaw(name)
                .or(() -> textFlaw(name))
                .or(() -> named ? Optional.empty() : Optional.of("must end in " + EXTENSION));
    }

    public static Optional<String> textFlaw(String text) {
        if (text.length() > LONGEST_TEXT) {
            return Optional.of("has " + text.length() + " characters, and a cell takes " + LONGEST_TEXT);
        }
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (c < ' ' && c != '\t' && c != '\n' && c != '\r' || Character.getType(c) == Character.SURROGATE) {
                return Optional.of(String.format(Locale.ROOT, "holds the character #%02X", c));
            }
        }
        return Optional.empty();
    }
}
