package org.cws.dsl.tests.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our table and our files agree with those that version 1.7 ships. */
class ShippedTuningTest {
    private static final String SHARED = "game/scenarios/TUNING.DAT";

    @TempDir
    Path folder;

    private static Path shipped() {
        return Checkout.outsideData("cws-1.7/scenarios/TUNING.DAT");
    }

    @Test
    void theTableHasEveryKnobWithItsTypeDefaultAndRange() throws IOException {
        List<String> theirs = Files.readAllLines(Checkout.outsideData("cws-1.7/knobs.csv")).stream()
                .skip(1)
                .map(line -> line.replace(",.", ",0."))
                .toList();
        List<String> ours = Knobs.ALL.stream()
                .map(knob -> knob.name()
                        + (knob.measure().isWhole() ? ",integer," : ",fraction,")
                        + Stream.of(knob.byDefault(), knob.least(), knob.most())
                                .map(BigDecimal::toPlainString)
                                .collect(Collectors.joining(",")))
                .toList();
        assertEquals(theirs, ours);
    }

    @Test
    void theShippedFileImportsAloneAsATuningThatChangesNothing() throws IOException {
        Project project = new Project(folder);
        assertEquals(
                List.of(),
                project.run("import", shipped().toString(), "-o", "Own.cws")
                        .succeeded()
                        .codes());
        assertEquals("tuning Own { }\n", project.read("Own.cws").replace("\r", ""));
    }

    @Test
    void aGameWithTheShippedFileBuildsBackWithoutTuning() throws Exception {
        Project project = ListedGame.in(folder);
        Files.copy(shipped(), project.path(SHARED));
        assertEquals(
                List.of(),
                project.run("import", "game", "-o", "all.cws").succeeded().codes());
        project.run("build", "all.cws").succeeded();
        assertFalse(project.read("all.cws").contains("tuning"));
        assertFalse(Files.exists(project.path("generated/Standard/TUNING.DAT")));
    }

    @Test
    void anEditedGameBuildsBackToTheSameKnobs() throws Exception {
        Project project = ListedGame.in(folder);
        project.write(
                SHARED,
                Files.readString(shipped())
                        .replace("cost_fort = 200 ", "cost_fort = 350 ")
                        .replace("bombard_loss_per_ship = .005", "bombard_loss_per_ship = .0125"));
        project.write("game/scenarios/alternate/TUNING.DAT", "COST_FORT=200\nmax_army_size = 900.0\ncost_depot = .5\n");
        project.run("import", "game", "-o", "all.cws").succeeded();
        project.run("build", "all.cws").succeeded();
        for (Map.Entry<String, String> scenario :
                Map.of("standard", "Standard", "alternate", "Alternate").entrySet()) {
            assertEquals(
                    TuningText.of(
                            project.path(SHARED), project.path("game/scenarios/" + scenario.getKey() + "/TUNING.DAT")),
                    TuningText.of(shipped(), project.path("generated/" + scenario.getValue() + "/TUNING.DAT")));
        }
    }

    @Test
    void installWarnsOfAKnobThatTheGamesFileLacks() throws Exception {
        Project project = ListedGame.in(folder);
        project.write(SHARED, Files.readString(shipped()).replace("cost_fort =", "cost_depot ="));
        project.variant("Mod", "tuning { cost_fort 350  cost_ship 90  @allow(unknown-knob) knob cost_depot 1 }");
        assertEquals(
                List.of(
                        "warning: scenarios/TUNING.DAT does not list cost_fort, and the game stops on a setting that it does not have"),
                TuningInstallTest.aboutTuning(
                        project.run("install", "Mod.cws", "--to", "game").succeeded()));
    }
}
