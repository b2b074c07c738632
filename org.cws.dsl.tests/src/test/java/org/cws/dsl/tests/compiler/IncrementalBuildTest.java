package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After each change, only what it affects is compiled, and the diagnostics are those of a full build. */
class IncrementalBuildTest {
    private final IncrementalBuild build = new IncrementalBuild(new Workspace(Formats.LANGUAGE));
    private Project project;
    private IncrementalBuild.Update update;

    @BeforeEach
    void buildAll(@TempDir Path folder) throws Exception {
        project = Project.withExamples(folder);
        project.variant("A", "");
        project.variant("B", "");
        assertEquals(
                List.of("Sumter", "A", "B"),
                compiled(SourceFinder.find(List.of(folder)).toArray(Path[]::new)));
    }

    private List<String> compiled(Path... changed) throws FileFailure {
        List<String> names = new ArrayList<>();
        update = build.update(
                List.of(changed), definition -> names.add(definition.name() + (definition.valid() ? "" : "!")));
        List<Diagnostic> full = Compilation.run(
                new Workspace(Formats.LANGUAGE), SourceFinder.find(List.of(project.folder())), definition -> {});
        assertEquals(
                full.stream().map(Diagnostic::message).toList(),
                build.diagnostics().stream().map(Diagnostic::message).toList());
        return names;
    }

    @Test
    void compilesALeafAlone() throws Exception {
        assertEquals(List.of("A"), compiled(project.variant("A", "union { cash 1 }")));
        assertEquals(Set.of(project.path("A.cws")), update.revalidated());
    }

    @Test
    void compilesAllThatUseAFileDirectlyOrNot() throws Exception {
        String map = project.read("map.cws");
        assertEquals(
                List.of("Sumter!", "A!", "B!"),
                compiled(project.write("map.cws", map.replace("income 20", "income -20"))));
        assertEquals(2, build.diagnostics(project.path("map.cws")).size());
        Files.delete(project.path("map.cws"));
        assertEquals(List.of("Sumter!", "A!", "B!"), compiled(project.path("map.cws")));
        assertEquals(List.of("Sumter", "A", "B"), compiled(project.write("MAP.CWS", map)));
    }

    @Test
    void movesAVariantsFindingInAndOutOfItsBase() throws Exception {
        compiled(project.variant("A", "map { city Washington { owner rebel } }"));
        assertEquals(2, build.diagnostics(project.path("1861.cws")).size());
        compiled(project.variant("A", ""));
        assertTrue(update.revalidated().contains(project.path("1861.cws")));
        assertEquals(List.of(), build.diagnostics(project.path("1861.cws")));
    }

    @Test
    void revisitsTheRivalForAFolder() throws Exception {
        Path rival = project.write("c.cws", "use \"1861.cws\" scenario a extends Sumter { }");
        assertEquals(List.of("a!", "A!"), compiled(rival));
        Files.delete(rival);
        assertEquals(List.of("A"), compiled(rival));
        assertEquals(Set.of("a"), update.gone());
    }

    @Test
    void doesNotTakeADefinitionThatASlipHidesForGone() throws Exception {
        compiled(project.write("A.cws", "use \"1861.cws\" scenaro A extends Sumter { }"));
        assertEquals(Set.of(), update.gone());
        compiled(project.write("A.cws", "use \"1861.cws\" scenario C extends Sumter { }"));
        assertEquals(Set.of("A"), update.gone());
    }
}
