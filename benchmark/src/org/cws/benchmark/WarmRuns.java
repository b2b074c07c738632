package org.cws.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;

/** Times the editor's services and the incremental build, in a process that has run them before. */
record WarmRuns(Inputs inputs) {
    private static final int WARM_UP = 200;
    private static final int ROUNDS = 600;
    private static final double MILLIS = 1000;

    void run() throws Exception {
        editing();
        double alone = saving(1);
        double amongMany = saving(1_000);
        Benchmark.row(
                "Warm: save to generated files, among 1,000 variants",
                "at most twice a project of one",
                amongMany <= 2 * alone,
                "%.2f ms; among one %.2f ms",
                amongMany * MILLIS,
                alone * MILLIS);
    }

    /** Each round types a letter somewhere in the map or the scenario, which mostly leaves the text broken. */
    private void editing() throws Exception {
        List<Path> sources = SourceFinder.find(List.of(inputs.variants(1)));
        List<Path> edited = List.of(
                inputs.variants(1).resolve("base/map.cws"), inputs.variants(1).resolve("base/1861.cws"));
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        LanguageService service = new LanguageService(workspace, file -> sources);
        Random random = new Random(1);
        Timings completion = new Timings();
        Timings diagnosis = new Timings();
        for (int round = -WARM_UP; round < ROUNDS; round++) {
            Path file = edited.get(Math.abs(round) % edited.size());
            StringBuilder text = new StringBuilder(Files.readString(file));
            int offset = random.nextInt(text.length());
            String typed = text.insert(offset, 'a').toString();
            (round < 0 ? new Timings() : completion)
                    .time(() -> service.completions(workspace.edit(file, typed).path(), offset + 1));
            (round < 0 ? new Timings() : diagnosis)
                    .time(() -> service.diagnostics(
                            workspace.edit(file, typed + " ").path()));
            workspace.close(file);
        }
        Benchmark.row(
                "Warm: a key to its completions, 95%",
                "16 ms", completion.percentile(0.95) * MILLIS <= 16, "%.1f ms", completion.percentile(0.95) * MILLIS);
        Benchmark.row(
                "Warm: an edit to its diagnostics, 95%",
                "16 ms", diagnosis.percentile(0.95) * MILLIS <= 16, "%.1f ms", diagnosis.percentile(0.95) * MILLIS);
    }

    private double saving(int variants) throws Exception {
        Path project = inputs.variants(variants);
        Path output = Files.createTempDirectory(inputs.folder(), "out");
        Compilation.Receiver generate =
                definition -> SafeOutput.write(output.resolve(definition.name()), definition.files());
        IncrementalBuild build = new IncrementalBuild(new Workspace(Formats.LANGUAGE));
        build.update(SourceFinder.find(List.of(project)), generate);
        Path leaf = project.resolve("variants/v0.cws");
        Timings timings = new Timings();
        // Enough rounds that the first project to be measured is as well compiled as the second.
        for (int round = -10 * WARM_UP; round < ROUNDS; round++) {
            Files.writeString(leaf, Inputs.variant(0, 1 + round + 10 * WARM_UP));
            (round < 0 ? new Timings() : timings)
                    .time(() ->
                            build.update(List.of(leaf), generate).revalidated().forEach(build::diagnostics));
        }
        return timings.median();
    }
}
