package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The editor knows lists of names, 'instead of', 'remove all armies', 'scale', 'retime' and 'change'. */
class ShortFormsTest {
    private static Editor in(String kind, String marked) throws FileFailure {
        return Editor.on(("pdt".equals(kind) ? Editor.TABLE : Editor.VARIANT).formatted(marked));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            scenario; map { city Paducah, | }; Lexington; Paducah
            scenario; map { city Lexington { fort 1 }  city Paducah, Lex| { owner union } }; Lexington; Paducah
            scenario; map { city York | }; instead of; of
            scenario; map { city York instead | }; of; Kanawha
            scenario; map { city Ash at 1, 2  city York instead of | }; Kanawha; Ash
            scenario; union { army Grant instead of | }; McDowell; Buell
            scenario; union { commanders { Scott 7 instead of | } }; Banks; Lee
            scenario; union { remove army Lyon, | }; McDowell; Lyon
            scenario; union { remove | }; all armies; wins
            scenario; union { remove all | }; armies; army
            scenario; union { | }; remove; all armies
            pdt; scale |; fire table; in
            pdt; scale fire table, |; melee table; forest
            pdt; scale melee |; table; forest
            pdt; scale cavalry, |; wagon; forest
            pdt; scale cavalry |; in; forest
            pdt; scale cavalry in |; forest; wagon
            pdt; scale weapon A, |; M; A
            pdt; scale fire table by |; 1/3; forest
            pdt; scale fire table by 1/3 in |; 18 columns; forest
            pdt; scale fire table by 1/3 in 18 |; columns; forest
            pdt; scale |; allowance; to
            pdt; scale cavalry in |; allowance; wagon
            pdt; scale infantry in |; allowance; forest
            pdt; ret|; retime; to
            pdt; retime |; to; min
            pdt; retime to 10 |; min; to
            pdt; ch|; change; weapon
            pdt; change |; melee table; nation
            pdt; change weapon |; M; fire table
            """)
    void offersWhatFits(String kind, String marked, String fitting, String unfit) throws FileFailure {
        List<String> labels = in(kind, marked).labels();
        assertTrue(labels.contains(fitting), labels::toString);
        assertFalse(labels.contains(unfit), labels::toString);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            scenario; map { city Paducah, Lexi|ngton { owner union } }; Lexington; Frankfort
            scenario; map { city York instead of Kana|wha at 440, 50 { owner union  income 4  links Baltimore } }; Kanawha; Kanawa
            scenario; union { army Grant instead of Ly|on }; Lyon; Lion
            scenario; union { commanders { Scott instead of Ban|ks } }; Banks; Nathaniel
            pdt; scale weapon A, |M by 50%; M; N
            """)
    void aRenameReachesThemFromTheDeclaration(String kind, String marked, String name, String wanted) throws Exception {
        Editor editor = in(kind, marked);
        String before = editor.text();
        Span declared = editor.service()
                .definition(editor.file(), editor.caret())
                .orElseThrow()
                .target();
        assertEquals(name, declared.text());
        assertNotEquals(editor.file(), declared.path());
        editor.apply(editor.service().rename(declared.path(), declared.start(), wanted));
        assertEquals(before.replace(" " + name + " ", " " + wanted + " "), editor.text());
        assertEquals(List.of(), editor.codes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            scenario; map { city Paducah, Lexi|ngton { fort 2 } }; city Lexington; fort: 2
            scenario; union { army Grant inst|ead of Lyon }; instead of Lyon; Takes: the name of the inherited one that goes
            scenario; map { city Yo|rk instead of Atlanta at 440, 50 { owner union  income 4 } }; city York; In the file: city 1
            scenario; union { remove a|ll armies }; all armies; Takes: no value
            pdt; scale weapon |M by 50%; weapon M "Muskets"; values: 3 1
            pdt; ret|ime to 10 min; retime to 10 min; In the file: turns of 10 and 40 min
            pdt; change weapon M { 2|: 3 }; values 2: 3; Value in use: 6 3
            pdt; sc|ale cavalry in forest, marsh by 3/2; scale cavalry in forest, marsh by 3/2; Takes: what to multiply
            """)
    void hoversSayWhatHolds(String kind, String marked, String title, String fact) throws FileFailure {
        String hover = in(kind, marked).hover();
        assertEquals(title, hover.lines().findFirst().orElse(""));
        assertTrue(hover.contains("\n" + fact), hover);
    }

    @Test
    void theFormatterLaysThemOut() {
        String tidy = """
                pdt V extends Borodino {
                    retime to 10 min
                    weapon S, L "Cavalry" { 4 1 }
                    weapon K              { 2 2 }
                    change weapon M { 2: 3  3: 1 }
                    @allow(dropped-rows)
                    change fire table {
                          4:  0 -1
                        108: -1  1
                    }
                    scale fire table, melee table by 1/3 in 18 columns
                    scale cavalry, wagon in forest by 150%
                }
                roster R extends Federals {
                    Scott, Meade 7
                    Hancock      8 instead of Banks
                    Grant "Ulysses"
                }
                """;
        String untidy = tidy.replaceAll(" +", "   ").replace(",", " ,").replace("/", " / ");
        assertEquals(
                Optional.of(tidy),
                SourceFormatter.format(Formats.PARSER.parse(new SourceText(Path.of("t.cws"), untidy))));
    }
}
