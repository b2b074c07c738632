package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.files.PdtReader;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Scratch;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Random valid tables come through read, print, parse, resolve and write unchanged. */
class RoundTripProperties {
    @Property(tries = 150, seed = "1812")
    void keepsEveryValue(@ForAll long seed) throws Exception {
        List<String> lines = new RandomTable(new Random(seed)).lines();
        try (Scratch folder = new Scratch()) {
            String source = Tables.assertSurvives(folder.path(), lines);
            assertTrue(
                    EcoreUtil.equals(
                            new PdtReader()
                                    .read(
                                            List.of(folder.path().resolve(Tables.FILE)),
                                            Optional.empty(),
                                            new Diagnostics())
                                    .orElseThrow(),
                            Sources.compile(source).last(ParameterTable.class)),
                    source);
            Run.in(folder.path(), "format", "--check", "Table.cws").succeeded();
        }
    }

    @Property(tries = 30, seed = "1815")
    void saysAnyTableAsAVariantOfAnother(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        try (Scratch folder = new Scratch()) {
            String base = Checkout.EXAMPLES.resolve("battleground/15-minutes.cws") + ":Borodino";
            if (random.nextBoolean()) {
                base = Files.write(folder.path().resolve("base.pdt"), Tables.bytes(new RandomTable(random).lines()))
                        .toString();
            }
            List<String> lines = new RandomTable(random).lines();
            Files.write(folder.path().resolve("mod.pdt"), Tables.bytes(lines));
            String variant = Run.in(folder.path(), "diff", base, "mod.pdt", "--as-variant")
                    .out();
            Files.writeString(folder.path().resolve("variant.cws"), variant);
            Run.in(folder.path(), "build", "variant.cws").succeeded();
            assertEquals(
                    lines,
                    Files.readAllLines(folder.path().resolve("generated/Mod/main.pdt"), Tables.WINDOWS),
                    variant);
        }
    }
}
