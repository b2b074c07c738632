package org.cws.dsl.games.battleground.table.files;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.RepeatedFindings;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Says where a main.pdt has an encoding or a character that import reads, but the game may not. */
final class PdtText {
    private static final Pattern TYPOGRAPHY = Pattern.compile("[\\h\\v&&[^ \\t\\r\\n]]|[\u2013\u2212](?=\\d)");

    private PdtText() {}

    static void checkEncoding(DecodedText decoded, SourceText text, Diagnostics diagnostics) {
        String name = text.path().getFileName().toString();
        String saved = name + " was saved as UTF-8";
        boolean letters =
                TYPOGRAPHY.matcher(text.content()).replaceAll("").chars().anyMatch(c -> c > Byte.MAX_VALUE);
        if (decoded.isWide()) {
            diagnostics.add(foreign(text.span(0, 0), "cannot read this file", name + " was saved as Unicode"));
        } else if (decoded.marked()) {
            diagnostics.add(foreign(text.span(0, 0), "misreads the version", saved + " with BOM"));
        } else if (letters && decoded.charset().equals(StandardCharsets.UTF_8)) {
            diagnostics.add(foreign(Encodings.firstBeyondAscii(text), "garbles this letter", saved));
        }
        if (letters) {
            Encodings.checkLegacy(decoded, text).ifPresent(diagnostics::add);
        }
    }

    private static Diagnostic foreign(Span place, String outcome, String cause) {
        return SavingCodes.UNICODE_FILE
                .at(place, "the game most likely " + outcome + ", because " + cause)
                .help("open it in Notepad, and pick ANSI in the Save As dialog")
                .repair("converts the text");
    }

    /** The title, the weapons' names and the extra lines are free text, and may hold any character. */
    static void checkCharacters(ParameterTable table, SourceText text, Diagnostics diagnostics) {
        List<Span> free = Stream.of(
                        Stream.of(Origins.of(table, Literals.PARAMETER_TABLE__TITLE)),
                        table.getWeapons().stream().map(weapon -> Origins.of(weapon, Literals.WEAPON__LABEL)),
                        PdtSchema.extraLines(table).stream().map(Sourced::origin))
                .flatMap(places -> places)
                .toList();
        RepeatedFindings findings = new RepeatedFindings();
        TYPOGRAPHY
                .matcher(text.content())
                .results()
                .map(sign -> text.span(sign.start(), sign.end()))
                .filter(sign -> free.stream().noneMatch(words -> words.contains(sign)))
                .forEach(sign -> findings.add(typography(sign)));
        findings.reportTo(diagnostics);
    }

    private static Diagnostic typography(Span sign) {
        int character = sign.text().charAt(0);
        String plain = sign.text().matches("[\\h\\v]") ? "a plain space" : "a plain minus sign";
        return SavingCodes.TYPOGRAPHIC_CHARACTER
                .at(
                        sign,
                        String.format(
                                Locale.ROOT,
                                "the game most likely misreads the numbers from here on, because this %s is not %s",
                                Character.getName(character).toLowerCase(Locale.ROOT),
                                plain))
                .note(String.format(Locale.ROOT, "a word processor puts it in; its code is U+%04X", character))
                .help("type " + plain + " in its place, with Notepad")
                .repair("takes it as " + plain);
    }
}
