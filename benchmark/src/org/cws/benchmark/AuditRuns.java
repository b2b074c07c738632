package org.cws.benchmark;

import java.nio.file.Path;
import java.util.List;

/** Times whole audits against a check of the same set and a program that only decodes the bitmap. */
record AuditRuns(Race race, MapBitmaps maps, String classPath) {
    void run() throws Exception {
        time("Nordheim, 256 MB heap", maps.nordheim(), "-Xmx256m", 11);
        time("63 million pixels", maps.large(), "", 3);
    }

    private void time(String name, Path bitmap, String options, int rounds) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String terrain = maps.terrain().toString();
        String png = bitmap.toString();
        String page =
                maps.inputs().folder().resolve(bitmap.getFileName() + ".html").toString();
        double[] seconds = Race.medians(
                rounds,
                List.of(
                        () -> Race.run(race.cws("", "check", terrain), 0),
                        () -> Race.run(new ProcessBuilder(java, "-cp", classPath, DecodeOnly.class.getName(), png), 0),
                        () -> Race.run(race.cws(options, "audit", terrain, png), 0),
                        () -> Race.run(race.cws(options, "audit", terrain, png, "--format", "json"), 0),
                        () -> Race.run(race.cws(options, "audit", terrain, png, "-o", page), 0)));
        double bound = seconds[0] + 1.5 * seconds[1];
        Benchmark.row(
                "Cold `cws audit` of " + name,
                "at most a check plus 1.5 times decoding",
                seconds[2] <= bound,
                "%.2f s; check %.2f s; decoding %.2f s",
                seconds[2],
                seconds[0],
                seconds[1]);
        Benchmark.row("The same as JSON", "the same", seconds[3] <= bound, "%.2f s", seconds[3]);
        Benchmark.row("The same with a page", "the same", seconds[4] <= bound, "%.2f s", seconds[4]);
    }
}
