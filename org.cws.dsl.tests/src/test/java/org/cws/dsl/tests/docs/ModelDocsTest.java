package org.cws.dsl.tests.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.games.battleground.model.BattlegroundPackage;
import org.cws.dsl.games.civilwar.model.CivilWarPackage;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Golden;
import org.cws.dsl.tests.support.Project;
import org.eclipse.emf.ecore.EPackage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the manual shows of the model is what the model does. */
class ModelDocsTest {
    @Test
    void theDiagramsAreThoseOfTheMetamodels() throws IOException {
        Path page = Checkout.ROOT.resolve("docs/contributing.md");
        Iterator<EPackage> metamodels = List.of(
                        CivilWarPackage.eINSTANCE, BattlegroundPackage.eINSTANCE, FlashpointPackage.eINSTANCE)
                .iterator();
        String current = Pattern.compile("(?s)```mermaid\n.*?```\n")
                .matcher(Files.readString(page))
                .replaceAll(diagram -> Matcher.quoteReplacement(MetamodelDiagram.of(metamodels.next())));
        assertFalse(metamodels.hasNext());
        Golden.assertMatches(page, current);
    }

    @Test
    void theProgramGeneratesWhatTheChangedSourceDoes(@TempDir Path folder) throws Exception {
        String page = Files.readString(Checkout.ROOT.resolve("docs/model.md"));
        Project project = Project.withExamples(folder);
        Path program = project.write("RicherCapital.java", page.split("```(java)?\n")[1]);
        Process run = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        program.toString(),
                        project.path("1861.cws").toString(),
                        Files.createDirectory(project.path("out")).toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, run.waitFor(), printed);
        assertEquals("Richmond yields 24", printed.strip());

        project.variant("Richer", "map { city Richmond { income 50 } }");
        project.run("build", "Richer.cws").succeeded();
        assertEquals(project.snapshot("generated/Richer"), project.snapshot("out"));
    }
}
