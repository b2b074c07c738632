package org.cws.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Times whole commands, each in a new process. Rivals take turns, so that a busy moment hits them alike. */
record ColdRuns(Path checkout, Inputs inputs, String pklClassPath) {
    private static final int ROUNDS = 11;
    private static final int LONG_ROUNDS = 3;

    void againstPeers() throws Exception {
        double pklForTen = 0;
        for (int count : new int[] {10, 5_000}) {
            String stem = inputs.terrain(count);
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            double[] seconds = race(
                    ROUNDS,
                    List.of(
                            () -> cws("", "check", "--strict", stem + ".cws"),
                            () -> new ProcessBuilder(
                                    java, "-cp", pklClassPath, "org.cws.benchmark.PklCheck", stem + ".pkl"),
                            () -> new ProcessBuilder("cue", "vet", "-c", stem + ".cue")));
            pklForTen = count == 10 ? seconds[1] : pklForTen;
            Benchmark.row(
                    String.format(Locale.ROOT, "Cold `cws check` of %,d terrain types", count),
                    "at most 0.9 of Pkl",
                    seconds[0] <= 0.9 * seconds[1],
                    "%.2f s; Pkl %.2f s; CUE %.3f s; %.2f of Pkl",
                    seconds[0],
                    seconds[1],
                    seconds[2],
                    seconds[0] / seconds[1]);
        }
        double build = race(ROUNDS, List.of(() -> build(1, "")))[0];
        Path log = inputs.folder().resolve("classes.log");
        run(build(1, "-Xlog:class+load:file=" + log));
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
        double[] seconds = race(
                LONG_ROUNDS,
                List.of(() -> build(1, "-Xmx512m"), () -> build(1_000, "-Xmx512m"), () -> build(10_000, "-Xmx512m")));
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
        return cws(
                javaOptions,
                "build",
                inputs.variants(variants).resolve("variants").toString(),
                "-o",
                Files.createTempDirectory(inputs.folder(), "out").toString());
    }

    private ProcessBuilder cws(String javaOptions, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(
                Stream.concat(Stream.of(checkout.resolve("cws").toString()), Stream.of(arguments))
                        .toList());
        command.environment().put("CWS_JAVA_OPTS", javaOptions);
        return command;
    }

    /** The median of each, after one run that is not counted. */
    private static double[] race(int rounds, List<Callable<ProcessBuilder>> rivals) throws Exception {
        List<Timings> timings =
                Stream.generate(Timings::new).limit(rivals.size()).toList();
        for (int round = 0; round <= rounds; round++) {
            for (int i = 0; i < rivals.size(); i++) {
                ProcessBuilder command = rivals.get(i).call();
                (round == 0 ? new Timings() : timings.get(i)).time(() -> run(command));
            }
        }
        return timings.stream().mapToDouble(Timings::median).toArray();
    }

    private static void run(ProcessBuilder command) throws IOException, InterruptedException {
        if (command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("failed: " + command.command());
        }
    }
}
