package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Scratch;

/** Export and then import changes nothing, for random scenarios. */
class SheetProperties {
    @Property(tries = 20, seed = "1642")
    void aScenarioComesBackAsItWas(@ForAll long seed) throws Exception {
        try (Scratch folder = new Scratch()) {
            Project project = new Project(folder.path());
            SafeOutput.write(
                    project.path("game"), Formats.SCENARIO.generate(new RandomScenario(new Random(seed)).scenario()));
            project.run("import", "game", "-o", "first.cws").succeeded();
            project.run("export", "first.cws", "-o", "lists.xlsx").succeeded();

            project.run("import", "lists.xlsx", "--onto", "first.cws", "-o", "same.cws")
                    .succeeded();
            assertEquals(
                    "use \"first.cws\" scenario Same extends First { }",
                    project.read("same.cws").replaceAll("\\s+", " ").strip());

            // On their own, the lists must say all of it, so here they inherit no city, commander or army.
            project.run("import", "lists.xlsx", "-o", "lists.cws");
            project.write("back.cws", """
                    use "first.cws"
                    use "lists.cws"
                    abstract scenario Bare extends First { union { remove all armies }  rebel { remove all armies } }
                    scenario Back extends Bare, Lists { }
                    """);
            assertEquals(files(project, "first.cws"), files(project, "back.cws"));
        }
    }

    private static List<String> files(Project project, String source) throws Failure {
        return SelectedDefinition.of(source, project.folder(), new Workspace(Formats.LANGUAGE))
                .definition()
                .orElseThrow()
                .files()
                .stream()
                .map(file -> new String(file.bytes(), StandardCharsets.ISO_8859_1))
                .toList();
    }
}
