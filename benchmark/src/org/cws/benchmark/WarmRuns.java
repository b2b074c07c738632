package org.cws.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;

/** Times the editor's services and the incremental build, in a process that has run them before. */
record WarmRuns(Inputs inputs) {
    private static final int WARM_UP = 200;
    private static final int ROUNDS = 600;
    private static final int TURNS = 3;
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

    /** The two jars take turns, so that a busy moment hits them alike. */
    private void editing() throws Exception {
        Path timer = Path.of(EditTimer.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        String releasedClassPath = timer
                + File.pathSeparator
                + printedBy(inputs.checkout().resolve("benchmark/released-jar").toString());
        List<double[]> now = new ArrayList<>();
        List<double[]> released = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            now.add(editMillis(System.getProperty("java.class.path"), Formats.class.getName()));
            released.add(editMillis(releasedClassPath, "org.cws.dsl.formats.Formats"));
        }
        double completion = median(now, 0);
        double diagnosis = median(now, 1);
        double before = median(released, 1);
        Benchmark.row("Warm: a key to its completions, 95%", "16 ms", completion <= 16, "%.1f ms", completion);
        Benchmark.row(
                "Warm: an edit to its diagnostics, 95%",
                "at most 0.7 of 0.2.0",
                diagnosis <= 0.7 * before,
                "%.1f ms; 0.2.0 %.1f ms; %.2f of it",
                diagnosis,
                before,
                diagnosis / before);
    }

    private double[] editMillis(String classPath, String formats) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String printed = printedBy(
                java,
                "-cp",
                classPath,
                EditTimer.class.getName(),
                inputs.variants(1).toString(),
                formats);
        return Stream.of(printed.split(" "))
                .mapToDouble(seconds -> Double.parseDouble(seconds) * MILLIS)
                .toArray();
    }

    private static String printedBy(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String line = process.inputReader().readLine();
        if (process.waitFor() != 0) {
            throw new IOException("failed: " + List.of(command));
        }
        return line;
    }

    private static double median(List<double[]> turns, int figure) {
        return turns.stream().mapToDouble(turn -> turn[figure]).sorted().toArray()[turns.size() / 2];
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
