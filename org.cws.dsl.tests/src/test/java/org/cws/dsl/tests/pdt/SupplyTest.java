package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.Supply;
import org.cws.dsl.games.battleground.supply.CorpsWagons;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ammunition scale. */
class SupplyTest {
    private static final String USES = "use \"battleground/supply.cws\"\n";

    private static String sheet(String source) throws FileFailure {
        return new String(Sources.compile(source).last().files().get(0).bytes(), StandardCharsets.UTF_8);
    }

    @Test
    void worksOutThePagesExample() throws Exception {
        assertEquals("\uFEFF" + """
            Kind,Name,Battalions,Points
            division,1st,17,9
            division,2nd,17,9
            division,3rd,18,9
            division,4th,16,8
            division,5th,20,10
            corps,"I Corps, June 1812",,22
            corps wagon,Wagon 1,,6
            corps wagon,Wagon 2,,6
            corps wagon,Wagon 3,,5
            corps wagon,Wagon 4,,5
            """.replace("\n", "\r\n"), sheet(USES + "supply Same extends FirstCorps { }"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        division A 1 battalions            | []
        division A 3 battalions            | [1]
        division A 24 battalions           | [6]
        division A 27 battalions           | [4, 3]
        division A 48 battalions           | [6, 6]
        division A 88 battalions  wagons 1 | [22]
        division A 88 battalions  wagons 5 | [5, 5, 4, 4, 4]
        """)
    void sharesTheCorpsPointsEvenly(String body, String wagons) throws Exception {
        assertEquals(
                wagons,
                CorpsWagons.loads(
                                Sources.compile("supply Corps { " + body + " }").last(Supply.class))
                        .toString());
    }

    @Test
    void inheritsDivisions() throws Exception {
        Supply supply = Sources.compile(
                        USES
                                + "supply Later extends FirstCorps { remove division \"2nd\"  division \"3rd\" 5 battalions  division Guard 4 battalions before \"1st\" }")
                .last(Supply.class);
        assertEquals(
                List.of("Guard 2", "1st 9", "3rd 3", "4th 8", "5th 10"),
                supply.getDivisions().stream()
                        .map(division -> division.getName() + " " + division.getPoints())
                        .toList());
    }

    @Test
    void keepsNamesAsText() throws Exception {
        assertEquals(
                List.of(
                        "division,'=1+1,4,2",
                        "division,\"Ney's \"\"best\"\"; L\u00E9g\u00E8re\",4,2",
                        "corps,'@home,,2"),
                sheet(
                                "supply Corps \"@home\" { division \"=1+1\" 4 battalions  division \"Ney's \"\"best\"\"; L\u00E9g\u00E8re\" 4 battalions }")
                        .lines()
                        .skip(1)
                        .limit(3)
                        .toList());
    }

    @Test
    void printsAsASourceThatMeansTheSame() throws Exception {
        Compiled<?> supply = Sources.compile(
                        USES + "supply Later extends FirstCorps { wagons 3  division Guard 4 battalions }")
                .last();
        assertTrue(EcoreUtil.equals(
                (Supply) supply.definition(),
                Sources.compile(SourcePrinter.print(List.of(supply.print()), Formats.PARSER))
                        .last(Supply.class)));
    }

    @Test
    void saysOneCorpsAsAVariantOfAnother(@TempDir Path folder) throws Exception {
        Files.writeString(
                folder.resolve("a.cws"),
                "supply A \"Old\" { division X 4 battalions  division \"2nd\" 9 battalions  wagons 2 }");
        Files.writeString(
                folder.resolve("b.cws"),
                "supply B \"New\" { division Y 6 battalions  division \"2nd\" 11 battalions }");
        Files.writeString(
                folder.resolve("variant.cws"),
                Run.in(folder, "diff", "a.cws", "b.cws", "--as-variant").out());
        Run.in(folder, "build", "variant.cws").succeeded();
        assertEquals(
                sheet(Files.readString(folder.resolve("b.cws"))),
                Files.readString(folder.resolve("generated/B/supply.csv")));
    }

    @Test
    void refusesTooManyDivisions() throws Exception {
        String divisions = IntStream.rangeClosed(0, TableLimits.DIVISIONS)
                .mapToObj(i -> "division D" + i + " 9 battalions\n")
                .collect(Collectors.joining());
        assertEquals(
                List.of("too-large"),
                Sources.compile("supply Horde { " + divisions + " }").codes());
    }
}
