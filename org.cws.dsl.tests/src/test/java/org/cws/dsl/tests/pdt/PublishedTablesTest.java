package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples hold every value that the club published, each in its place. */
class PublishedTablesTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "Borodino, nir-15min, true, Borodino",
        "Waterloo, nir-15min, false, Waterloo",
        "Borodino5, nhwc-5min, true, Borodino",
        "Waterloo5, nhwc-5min, false, Waterloo"
    })
    void buildsTheListing(String example, String set, boolean nir, String battle) throws Exception {
        Listing listing = new Listing(Checkout.outsideData("pdt/" + set + ".json"), nir);
        Run build = Run.in(
                        folder,
                        "build",
                        Checkout.EXAMPLES.resolve("battleground").toString())
                .succeeded();
        assertEquals(List.of(), build.codes());
        assertEquals(
                String.join("\r\n", listing.lines("The Battle of " + battle)) + "\r\n",
                Files.readString(folder.resolve("generated/" + example + "/main.pdt")));

        // The default layout stores neither of these.
        ParameterTable table = Tables.variant(example, "").last(ParameterTable.class);
        assertEquals(
                listing.column("weapons", "label"),
                table.getWeapons().stream().map(weapon -> weapon.getLabel()).toList());
        assertEquals(
                listing.column("melee_table.rows", "odds"),
                table.getMeleeTable().stream()
                        .map(row -> row.getOdds().toString())
                        .toList());
    }

    @Test
    void comparesATableWithAFileByWhatTheFileHolds() throws Exception {
        String source = Checkout.EXAMPLES.resolve("battleground/15-minutes.cws") + ":Borodino";
        List<String> lines = Tables.lines("Borodino");
        Tables.check(folder, lines);
        assertEquals(new Run(0, "", ""), Run.in(folder, "diff", source, Tables.FILE));
        lines.set(13, "5 4 10 8 8");
        Tables.check(folder, lines);
        assertEquals(new Run(1, "forest, cavalry: 6 -> 10\n", ""), Run.in(folder, "diff", source, Tables.FILE));
    }

    @Test
    void warnsOnlyOfTheDearPathOfTheFiveMinuteRules() throws Exception {
        assertEquals(
                List.of(),
                Tables.check(folder, Tables.lines("Waterloo")).succeeded().codes());
        assertEquals(
                List.of("warning[dear-road]"),
                Tables.check(folder, Tables.lines("Borodino5")).succeeded().codes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Borodino", "Waterloo"})
    void laysTheFiveMinuteRulesOverAnImportInOneLine(String example) throws Exception {
        Tables.assertSurvives(folder, Tables.lines(example));
        Files.createDirectory(folder.resolve("club"));
        for (String name : List.of("15-minutes.cws", "5-minutes.cws")) {
            Files.copy(
                    Checkout.EXAMPLES.resolve("battleground").resolve(name),
                    folder.resolve("club").resolve(name));
        }
        Files.writeString(
                folder.resolve("Quick.cws"),
                "use \"Table.cws\" use \"club/5-minutes.cws\" pdt Quick extends Table, FiveMinuteTurns { }");
        assertEquals(List.of(), Run.in(folder, "build", "Quick.cws").succeeded().codes());
        assertEquals(Tables.lines(example + "5"), Files.readAllLines(folder.resolve("generated/Quick/main.pdt")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pdt", "supply"})
    void startsWithASourceThatBuildsCleanly(String kind) {
        Run.in(folder, "new", kind, "Fresh").succeeded();
        assertEquals(List.of(), Run.in(folder, "build").succeeded().codes());
        Run.in(folder, "format", "--check").succeeded();
    }
}
