package org.cws.dsl.games.battleground.table.rules;

import java.nio.charset.CharsetEncoder;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FileLayout;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** Guarantees that each text is one line of the file, and cannot be taken for values. */
record TextRules(ParameterTable table, Diagnostics diagnostics) {
    /** One number with words after it, as in "12 pdrs", can be told from a weapon's values. Other leading numbers cannot. */
    private static final Pattern LIKE_VALUES =
            Pattern.compile("\\h*(?!\\d{1,6}\\h+(?![-+\u2013]?\\d+(\\h|$))\\H)[-+\u2013]?\\d+(\\h.*)?");

    void check() {
        Sourced<String> title = PdtSchema.TITLE.of(table);
        if (isWritable("the title", title) && table.getTitle().matches("\\h*")) {
            diagnostics.add(PdtCodes.BLANK_TITLE
                    .at(
                            table,
                            Literals.PARAMETER_TABLE__TITLE,
                            "the title is blank, so the game may misread all that follows it")
                    .note("it would do so if it skips blank lines"));
        }
        if (LayoutSchema.NAMES.of(table.getLayout()).is(on -> on)) {
            table.getWeapons().forEach(this::checkName);
        }
        List<Sourced<String>> extra = PdtSchema.extraLines(table);
        if (extra.size() > TableLimits.EXTRA_LINES) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    extra.get(TableLimits.EXTRA_LINES).origin(),
                    extra.size() + " extra lines are more than the limit of " + TableLimits.EXTRA_LINES));
        } else {
            extra.forEach(line -> isWritable("an extra line", line));
        }
    }

    private void checkName(Weapon weapon) {
        String subject = "the name of weapon " + weapon.getLetter();
        FileLayout layout = table.getLayout();
        if (isWritable(subject, Sourced.of(weapon.getLabel(), Origins.of(weapon, Literals.WEAPON__LABEL)))
                && LayoutSchema.CLOSING.of(layout).is(on -> !on)
                && LIKE_VALUES.matcher(weapon.getLabel()).matches()) {
            diagnostics.add(PdtCodes.LAYOUT_MISMATCH
                    .at(weapon, Literals.WEAPON__LABEL, subject + " would be read as more of its values")
                    .related(Origins.of(layout, Literals.FILE_LAYOUT__CLOSING), "no -1 closes the values")
                    .help("begin the name with a word"));
        }
    }

    private boolean isWritable(String subject, Sourced<String> text) {
        if (!text.known()) {
            return false;
        } else if (text.value().length() > TableLimits.TABLE_TEXT) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    text.origin(),
                    subject + " has " + text.value().length() + " characters, more than the limit of "
                            + TableLimits.TABLE_TEXT));
            return false;
        }
        CharsetEncoder encoder = PdtSchema.CODE_PAGE.newEncoder();
        OptionalInt flaw = text.value()
                .codePoints()
                .filter(c -> c != '\t' && Character.isISOControl(c) || !encoder.canEncode(Character.toString(c)))
                .findFirst();
        flaw.ifPresent(c -> diagnostics.add(PdtCodes.UNWRITABLE_LINE
                .at(text.origin(), subject + " holds " + describe(c) + ", which main.pdt cannot hold")
                .note("it is one line in the game's file, with only the letters of Western Europe")));
        return flaw.isEmpty();
    }

    private static String describe(int character) {
        String code = String.format(Locale.ROOT, "U+%04X", character);
        if (character == '\n' || character == '\r') {
            return "a line break";
        }
        return Character.isISOControl(character)
                ? "the invisible character " + code
                : Wording.quoted(Character.toString(character)) + " (" + code + ")";
    }
}
