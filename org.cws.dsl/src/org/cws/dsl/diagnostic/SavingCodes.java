package org.cws.dsl.diagnostic;

import java.math.BigDecimal;
import org.cws.dsl.text.Span;

/** The diagnostics of what editors, word processors and spreadsheets do to a file when they save it. */
public final class SavingCodes {
    public static final Catalog ALL = new Catalog("Files as programs save them");

    public static final Code ASSUMED_ENCODING = ALL.warning(
            "assumed-encoding",
            Risk.DOUBT,
            "Letters such as é may come out wrong, because the file does not say which alphabet it uses. The message "
                    + "says how it was read. In a .cws file such a letter is an error, except in a comment: pick "
                    + "UTF-8 in Notepad's Save As dialog. For other files, choose the letters when you import "
                    + "(--encoding).");
    public static final Code UNDECODABLE_TEXT = ALL.error(
            "undecodable-text",
            "Some letters of the file do not fit the alphabet that was named for it. Nothing is imported, because "
                    + "they would be lost. Choose other letters when you import (--encoding), or type them again.");
    public static final Code LOST_CHARACTER = ALL.warning(
            "lost-character",
            Risk.DOUBT,
            "A program could not read a letter, and put a question mark in a diamond in its place. Once that is "
                    + "saved, the letter is gone. In a .cws file that is an error, except in a comment. Close the "
                    + "file unsaved and open it in a program that shows the letter, or type the letter again.");
    public static final Code ADDED_EXTENSION = ALL.error(
            "added-extension",
            "Notepad adds .txt to a name when it saves a file anew, and Explorer hides that. The game does not find such a file, or goes on reading the old one beside it, which is only a warning. Save it with its name in quotes, or rename it.");
    public static final Code UNICODE_FILE = ALL.warning(
            "unicode-file",
            "The game most likely misreads the file, because it was saved in a way that is newer than the game. Pick "
                    + "ANSI in Notepad's Save As dialog; import converts it.");
    public static final Code TYPOGRAPHIC_CHARACTER = ALL.warning(
            "typographic-character",
            "A word processor has put a special space or a dash among the numbers. A club's guide warns that such spaces break the file. Type the plain character with Notepad; import does that.");
    public static final Code THOUSANDS_MARK = ALL.warning(
            "thousands-mark",
            "The game knows no mark for thousands: it reads 1.000 as one, and 1 000 as two numbers. Import takes what the game reads. If you meant a thousand, write 1000 in the file.");
    public static final Code UNREADABLE_WORKBOOK = ALL.error(
            "unreadable-workbook",
            "The file is damaged, has a password, or is no .xls, .xlsx or CSV file. Open it in Excel or LibreOffice, and save it as Excel 97-2003 without a password.");
    public static final Code RETYPED_CELL = ALL.warning(
            "retyped-cell",
            "The cell shows a percentage, and holds another number: 50% is stored as 0.5. The stored number is read. Format the cell as Number or Text, and check its value.");
    public static final Code TWO_WAY_CELL = ALL.error(
            "two-way-cell",
            "A text such as 1.250 is a little more than one in England, and more than a thousand in Germany, and the table's other numbers do not settle which. Nothing is imported. Leave the mark out, or add a fourth decimal.");
    public static final Code HIDDEN_CELLS = ALL.warning(
            "hidden-cells",
            "The table has hidden rows or columns, or stands in a hidden sheet. They are still in the file, so they are read, and a build shows them. Delete what is not meant to count.");
    public static final Code FOREIGN_UNIT = ALL.warning(
            "foreign-unit",
            "Heights are in metres, and this header names another unit. The column's cells are kept and written back unchanged, but count as no height. Convert them, and correct the header.");

    private SavingCodes() {}

    /** The finding on a number such as 1.500 in a game's file. */
    public static Diagnostic pointOfThousands(Span number) {
        String read = new BigDecimal(number.text()).stripTrailingZeros().toPlainString();
        return THOUSANDS_MARK
                .at(number, number.text() + " has a point, which does not mark thousands")
                .note("the game reads it as " + (read.equals(number.text()) ? "a fraction" : read))
                .help("if you mean thousands, write " + number.text().replace(".", ""))
                .repair("takes " + read);
    }
}
