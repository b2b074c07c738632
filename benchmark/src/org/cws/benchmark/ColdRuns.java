package org.cws.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Times checks and builds in new processes. */
record ColdRuns(Race race, Inputs inputs, String pklClassPath) {
    private static final int ROUNDS = 11;
    private static final int LONG_ROUNDS = 3;

    void againstPeers() throws Exception {
        double pklForTen = 0;
        for (int count : new int[] {10, 5_000}) {
            double share = count == 10 ? 0.35 : 0.45;
            String stem = inputs.terrain(count);
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            double[] seconds = Race.medians(
                    ROUNDS,
                    List.of(
                            () -> Race.run(race.cws("", "check", "--strict", stem + ".cws"), 0),
                            () -> Race.run(
                                    new ProcessBuilder(
                                            java, "-cp", pklClassPath, "org.cws.benchmark.PklCheck", stem + ".pkl"),
                                    0),
                            () -> Race.run(new ProcessBuilder("cue", "vet", "-c", stem + ".cue"), 0)));
            pklForTen = count == 10 ? seconds[1] : pklForTen;
            Benchmark.row(
                    String.format(Locale.ROOT, "Cold `cws check` of %,d terrain types", count),
                    "at most " + share + " of Pkl",
                    seconds[0] <= share * seconds[1],
                    "%.2f s; Pkl %.2f s; CUE %.3f s; %.2f of Pkl",
                    seconds[0],
                    seconds[1],
                    seconds[2],
                    seconds[0] / seconds[1]);
        }
        double build = Race.medians(ROUNDS, List.of(() -> Race.run(build(1, ""), 0)))[0];
        Path log = inputs.folder().resolve("classes.log");
        Race.run(build(1, "-Xlog:class+load:file=" + log), 0);
        long poi = Files.readAllLines(log).stream()
                .filter(line -> line.contains(" org.apache.poi."))
                .count();
        Benchmark.row(
                "Cold `cws build` of one scenario",
                "at most Pkl for 10 records; no POI",
                build <= pklForTen && poi == 0,
                "%.2f s; %d POI classes loaded",
                build,
                poi);
    }

    void manyVariants() throws Exception {
        double[] seconds = Race.medians(
                LONG_ROUNDS,
                List.of(
                        () -> Race.run(build(1, "-Xmx512m"), 0),
                        () -> Race.run(build(1_000, "-Xmx512m"), 0),
                        () -> Race.run(build(10_000, "-Xmx512m"), 0)));
        Benchmark.row(
                "`cws build` of 1,000 variants, 512 MB heap",
                "at most 6 times one",
                seconds[1] <= 6 * seconds[0],
                "%.2f s; one %.2f s; %.1f times",
                seconds[1],
                seconds[0],
                seconds[1] / seconds[0]);
        Benchmark.row(
                "`cws build` of 10,000 variants, 512 MB heap",
                "at most 11 times 1,000",
                seconds[2] <= 11 * seconds[1],
                "%.2f s; %.1f times",
                seconds[2],
                seconds[2] / seconds[1]);
    }

    /** Each build writes into a new folder, so that no file is there already. */
    private ProcessBuilder build(int variants, String javaOptions) throws IOException {
        return race.cws(
                javaOptions,
                "build",
                inputs.variants(variants).resolve("variants").toString(),
                "-o",
                Files.createTempDirectory(inputs.folder(), "out").toString());
    }
}
