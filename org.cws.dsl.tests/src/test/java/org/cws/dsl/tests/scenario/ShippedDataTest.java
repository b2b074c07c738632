package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game's own data, through import and build. */
class ShippedDataTest {
    @TempDir
    Path folder;

    private void importAndWriteMod(String mod) throws IOException {
        Run.in(folder, "import", Checkout.outsideData("cws-standard").toString(), "-o", "standard.cws")
                .succeeded();
        Files.writeString(folder.resolve("mod.cws"), mod);
    }

    @Test
    void comesBackByteForByteWithTheKnownWarnings() throws IOException {
        Path shipped = Checkout.outsideData("cws-standard");
        Run imported = Run.in(folder, "import", shipped.toString(), "-o", "standard.cws")
                .succeeded();
        assertEquals(
                List.of(
                        "warning[lf-line-ends]",
                        "warning[label-cut-off]",
                        "warning[lf-line-ends]",
                        "warning[lf-line-ends]",
                        "warning[commander-label]",
                        "warning[cancel-menu-crash]"),
                imported.codes());
        assertEquals(
                List.of("warning[label-cut-off]", "warning[commander-label]", "warning[cancel-menu-crash]"),
                Run.in(folder, "build").succeeded().codes());
        assertEquals(
                new GameData(shipped)
                        .readAll().stream()
                                .map(text -> text.replace("\n", "\r\n"))
                                .toList(),
                new GameData(folder.resolve("generated/Standard")).readAll());
        Run.in(folder, "format", "--check").succeeded();
        assertEquals(
                "",
                Run.in(folder, "diff", shipped.toString(), "standard.cws")
                        .succeeded()
                        .out());
    }

    @Test
    void aSurnameFindsItsCommander() throws IOException {
        importAndWriteMod("""
                use "standard.cws"
                scenario Mod extends Standard { rebel { army Lee at Richmond { 9_000 men  supply 5 } } }""");
        assertEquals(
                List.of("help: did you mean 'RELee'?"),
                Run.in(folder, "check", "mod.cws")
                        .err()
                        .lines()
                        .filter(line -> line.contains("did you mean"))
                        .toList());
    }

    @Test
    void isEditedByName() throws IOException {
        importAndWriteMod("""
                use "standard.cws"
                scenario Mod extends Standard {
                    map { city Nashville { owner union } }
                    rebel { army ASJohnston at Memphis }
                    union { army Grant at Nashville { 45_000 men  experience 3  supply 8 } }
                }""");
        Run.in(folder, "build", "mod.cws").succeeded();
        GameData mod = new GameData(folder.resolve("generated/Mod"));
        assertEquals(
                List.of("6", "39,400,1,9", "7,280,0,9", "13,75,0,9", "36,100,0,5", "9,125,0,5", "26,450,3,8"),
                mod.read("CWS.INI").lines().skip(4).limit(7).toList());
        assertEquals(
                "26,190,205,\"Nashville\",1,10,4,10,20,21,37,0,0,0",
                mod.read("CITIES.GRD").lines().toList().get(25));
    }
}
