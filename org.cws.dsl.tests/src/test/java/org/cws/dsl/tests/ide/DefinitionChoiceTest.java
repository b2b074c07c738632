package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.ide.choice.VariantStarter;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefinitionChoiceTest {
    @TempDir
    Path folder;

    private final Workspace workspace = new Workspace(Formats.LANGUAGE);

    private List<DefinitionChoice> examples() throws FileFailure {
        return DefinitionChoice.in(SourceFinder.find(List.of(Checkout.EXAMPLES)), workspace);
    }

    @Test
    void aNewVariantOfEachExampleBuildsAndEqualsItsBase() throws Exception {
        assertFalse(examples().isEmpty());
        for (DefinitionChoice base : examples()) {
            Path file = folder.resolve("my-" + base.name() + ".cws");
            Files.writeString(file, VariantStarter.text(file, base));
            SelectedDefinition variant =
                    DefinitionChoice.in(file, workspace).get(0).select(workspace);
            assertEquals(List.of(), variant.diagnostics(), base.title());
            assertEquals(
                    List.of(base.name()),
                    DefinitionChoice.in(file, workspace).get(0).parents());
        }
    }

    @Test
    void theParentIsTheFirstBaseAndOtherKindsAreNone() throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.cws"), "pdt A { }\nscenario B { }\npdt C { }\npdt D extends C { }\nmap M { }");
        List<DefinitionChoice> all = DefinitionChoice.in(file, workspace);
        DefinitionChoice atCaret = DefinitionChoice.at(
                        file, Files.readString(file).indexOf("extends"), workspace)
                .orElseThrow();
        assertEquals(
                List.of("pdt C", "pdt A"),
                atCaret.basesAmong(all).stream().map(DefinitionChoice::title).toList());
        assertEquals(Optional.of(all.get(2)), VariantStarter.namesake(folder.resolve("c.cws"), all));
    }

    @Test
    void legacyFilesAreOneChoiceWithAReport() throws Exception {
        GameData.in(folder.resolve("Shipped"), "");
        DefinitionChoice choice = DefinitionChoice.in(folder.resolve("Shipped/CITIES.GRD"), workspace)
                .get(0);
        assertEquals("scenario Shipped", choice.title());
        assertTrue(choice.select(workspace).isComparable());
        assertEquals("Shipped.html", choice.report().orElseThrow().name());
    }
}
