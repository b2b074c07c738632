package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.text.SourceText;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The formatter tidies, keeps comments and meaning, and is idempotent. */
class FormatterTest {
    private static final List<String> GAPS =
            List.of(" ", " ", " ", "   ", "\t", "\n", "\n\n\n", " /* c */ ", " // c\n", "\n// c\n", "\n/** d\n  */\n");

    private static String format(String text) {
        ParsedSource source = Formats.PARSER.parse(new SourceText(Path.of("test.cws"), text));
        return SourceFormatter.format(source)
                .orElseThrow(
                        () -> new AssertionError(source.diagnostics().get(0).message() + " in " + text));
    }

    private static List<String> tokens(String text) {
        return Tokens.of(new SourceText(Path.of("test.cws"), text)).stream()
                .map(Token::text)
                .toList();
    }

    @Test
    void endsTheLinesOfACommentLikeTheOthers() {
        assertEquals("/** One\n two */\nroster R { }\n", format("\n/** One\r\n two */\nroster R {}"));
        assertEquals("/** One\r\n two */\r\nroster R { }\r\n", format("\r\n/** One\n two */\nroster R {}"));
    }

    @Test
    void laysOutBlocksCommentsAndTables() {
        assertEquals("""
                use "a.cws"
                // The best.
                roster R {
                    Lee                10 // Marse Robert
                    Smith "C.F. Smith"  6

                    /* late */ Early 6
                }
                abstract scenario S extends A, B {
                    victory { cities 80%  ratio 3:1 off }
                    @allow(one-way-link)
                    map {
                        city X at 1, -2 {
                            links A, oneway B,
                                C
                        }
                    }
                }
                """, format("""


                use   "a.cws"
                    // The best.
                roster R{Lee 10    // Marse Robert
                \tSmith   "C.F. Smith" 6



                /* late */Early 6}abstract scenario S extends A,B
                {

                victory{cities 80 % ratio 3:1 off}
                @ allow (one-way-link)
                map{city X at 1,-2{links A,oneway B ,
                C}}}"""));
    }

    @TestFactory
    Stream<DynamicTest> survivesAnySpacing() throws FileFailure {
        return SourceFinder.find(List.of(Checkout.EXAMPLES)).stream()
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> {
                    String original = Files.readString(file);
                    assertEquals(original, format(original));
                    Random random = new Random(original.length());
                    for (int round = 0; round < 10; round++) {
                        String scrambled = Tokens.withoutComments(new SourceText(file, original)).stream()
                                .map(token -> token.text() + GAPS.get(random.nextInt(GAPS.size())))
                                .collect(Collectors.joining());
                        String formatted = format(scrambled);
                        assertEquals(tokens(scrambled), tokens(formatted));
                        assertEquals(formatted, format(formatted));
                    }
                }));
    }
}
