package org.cws.dsl.games.civilwar.scenario.rules;

import com.google.common.base.Ascii;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.io.DosText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Guarantees that a label can be written to the game's files, and holds the characters that it seems to hold. */
final class CharacterRules {
    /** Quotes and strokes, then Cyrillic and Greek letters, that pass for the characters in the same places below. */
    private static final String DISGUISED = "‘’‚′´ʼ−─│" + "АВЕЅІЈКМНОРСТХУаеѕіјорсху" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον";

    private static final String PLAIN = "''''''--|" + "ABESIJKMHOPCTXYaesijopcxy" + "ABEZHIKMNOPTYXov";

    private CharacterRules() {}

    /**
     * Tells whether the label can be written.
     *
     * @param name where the element is named; that is the label's own place if it shows its name
     */
    static boolean check(Span name, Sourced<String> label, Diagnostics diagnostics) {
        OptionalInt unwritable =
                label.value().codePoints().filter(c -> !DosText.isQuotable(c)).findFirst();
        Optional<Diagnostic> flaw =
                unwritable.isPresent() ? Optional.of(unwritable(label, unwritable.getAsInt())) : hidden(label);
        flaw.ifPresent(finding -> diagnostics.add(withRemedy(finding, name, label)));
        return unwritable.isEmpty();
    }

    private static Optional<Diagnostic> hidden(Sourced<String> label) {
        String text = label.value();
        OptionalInt disguised =
                text.codePoints().filter(CharacterRules::isDisguised).findFirst();
        if (disguised.isPresent()) {
            return Optional.of(ScenarioCodes.HIDDEN_CHARACTER
                    .at(
                            label.origin(),
                            "the label " + Wording.quoted(text) + " may sort out of place, because it holds "
                                    + describe(disguised.getAsInt()))
                    .note("to the game this is not the character that it seems, and comes after every letter"));
        } else if (!text.equals(text.strip()) && !text.isBlank()) {
            String end = text.startsWith(" ") ? " begins" : " ends";
            return Optional.of(ScenarioCodes.HIDDEN_CHARACTER.at(
                    label.origin(),
                    "the label " + Wording.quoted(text) + end
                            + " with a space, which counts in its length and in sorting"));
        }
        return Optional.empty();
    }

    private static Diagnostic unwritable(Sourced<String> label, int c) {
        boolean shifts = c == '"' || Character.isISOControl(c);
        return ScenarioCodes.UNWRITABLE_TEXT
                .at(
                        label.origin(),
                        "the game cannot show " + Wording.quoted(label.value()) + ", which holds " + describe(c))
                .note(
                        shifts
                                ? "the game would misread the rest of its file, or spoil saved games"
                                : "the game has only the letters and signs of DOS, with a few accents such as é, ñ and"
                                        + " ü");
    }

    /** Offers the label as it looks, if that can be written. */
    private static Diagnostic withRemedy(Diagnostic finding, Span name, Sourced<String> label) {
        String plain = label.value()
                .codePoints()
                .mapToObj(CharacterRules::plain)
                .collect(Collectors.joining())
                .strip();
        if (plain.isEmpty() || !plain.codePoints().allMatch(DosText::isQuotable)) {
            return finding;
        }
        Fix fix = LabelRules.relabelling("Change the label to ", name, label, plain);
        return finding.help("write " + fix.edits().get(0).replacement().strip()).fix(fix);
    }

    private static boolean isDisguised(int c) {
        return c > Ascii.MAX && !plain(c).equals(Character.toString(c));
    }

    /** What a character passes for: itself, another, or nothing. */
    private static String plain(int c) {
        String itself = Character.toString(c);
        int known = DISGUISED.indexOf(c);
        if (known >= 0) {
            return PLAIN.substring(known, known + 1);
        } else if (Character.isSpaceChar(c)) {
            return " ";
        } else if (Character.getType(c) == Character.FORMAT
                || Character.UnicodeBlock.of(c) == Character.UnicodeBlock.VARIATION_SELECTORS) {
            return "";
        } else if (Character.getType(c) == Character.DASH_PUNCTUATION) {
            return "-";
        }
        return DosText.isQuotable(c) ? itself : Normalizer.normalize(itself, Normalizer.Form.NFKC);
    }

    private static String describe(int c) {
        if (c == '"') {
            return "a double quote";
        } else if (Character.isISOControl(c)) {
            return "a tab, a line break or another unseen character";
        }
        return isDisguised(c)
                ? "the character " + Wording.quoted(Character.getName(c).toLowerCase(Locale.ROOT))
                : Wording.quoted(Character.toString(c));
    }
}
