package org.cws.dsl.sheet;

import java.nio.file.Path;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.text.Span;

/** Says why a file cannot be read as a table at all. */
public final class UnreadableTable extends Exception {
    private static final long serialVersionUID = 1L;
    private final transient Code code;
    private final String help;

    /** The message follows the file's name, as "is damaged" does. */
    private UnreadableTable(Code code, String message, String help) {
        super(message, null, false, false);
        this.code = code;
        this.help = help;
    }

    static UnreadableTable unreadable(String message) {
        return new UnreadableTable(
                SavingCodes.UNREADABLE_WORKBOOK,
                message,
                "open it in Excel or LibreOffice, and save it as Excel 97-2003 without a password");
    }

    /** The row is counted from 0. */
    static UnreadableTable openQuote(int row) {
        return new UnreadableTable(
                SavingCodes.UNREADABLE_WORKBOOK,
                "has a quote in row " + (row + 1) + " that is never closed",
                "close it; a quote within a quoted text is written twice");
    }

    static UnreadableTable tooLarge(String message) {
        return new UnreadableTable(LanguageCodes.TOO_LARGE, message, "");
    }

    static UnreadableTable damaged() {
        return unreadable("is damaged, or is no Excel workbook");
    }

    public Diagnostic about(Path file) {
        return code.at(Span.wholeFile(file), file.getFileName() + " " + getMessage())
                .help(help);
    }
}
