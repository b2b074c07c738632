package org.cws.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times inputs that are large in a way that tempts a program into quadratic work. */
record FloodRuns(Race race, Inputs inputs) {
    private static final int ROUNDS = 3;
    private static final int NAMES = 2_000;
    /** With the slope, a workbook's limit of 20,000 rows. */
    private static final int ROWS = 19_999;

    void run() throws Exception {
        compare(
                "2,000 unknown names in one file",
                check(misspelt(NAMES / 10), 1),
                check(misspelt(NAMES), 1),
                check(restating(NAMES, "Woodland"), 0));
        compare("A diff of 20,000 rows in reverse order", diff(ROWS / 10), diff(ROWS), check(rows(ROWS, false), 0));

        double[] seconds = Race.medians(
                ROUNDS,
                List.of(
                        check(write("weapon", "pdt P for NIR { weapon A { " + "1 ".repeat(1_900_000) + "} }"), 1),
                        check(write("noise", "roster R {\n" + "A = 1\n".repeat(630_000) + "}"), 1),
                        check(write("huge", " ".repeat(5 << 20)), 1)));
        Benchmark.row(
                "Refusing a weapon with 1.9 million ranges",
                "as quick as other limits",
                seconds[0] <= Math.max(seconds[1], seconds[2]),
                "%.2f s; as many bytes of syntax errors %.2f s; a source over 4 MB %.2f s",
                seconds[0],
                seconds[1],
                seconds[2]);
    }

    private static void compare(String work, Timings.Work tenth, Timings.Work whole, Timings.Work clean)
            throws Exception {
        double[] seconds = Race.medians(ROUNDS, List.of(tenth, whole, clean));
        Benchmark.row(
                work,
                "at most 11 times a tenth, and 3 times a clean check",
                seconds[1] <= 11 * seconds[0] && seconds[1] <= 3 * seconds[2],
                "%.2f s; %.1f times a tenth; %.1f times a clean check",
                seconds[1],
                seconds[1] / seconds[0],
                seconds[1] / seconds[2]);
    }

    private Timings.Work check(String file, int status) {
        return () -> Race.run(race.cws("", "check", file), status);
    }

    private Timings.Work diff(int count) throws IOException {
        String forwards = rows(count, false);
        String backwards = rows(count, true);
        return () -> Race.run(race.cws("", "diff", forwards, backwards), 1);
    }

    private String misspelt(int count) throws IOException {
        return restating(count, "Wodland");
    }

    private String restating(int count, String stem) throws IOException {
        return write(
                stem + count,
                terrain(count, false) + "terrain Variant extends Base {\n"
                        + IntStream.range(0, count)
                                .mapToObj(row -> "    hex " + stem + row + " { cover 2 }\n")
                                .collect(Collectors.joining())
                        + "}\n");
    }

    private String rows(int count, boolean reversed) throws IOException {
        return write((reversed ? "reversed" : "rows") + count, terrain(count, reversed));
    }

    private static String terrain(int count, boolean reversed) {
        return IntStream.range(0, count)
                .map(row -> reversed ? count - 1 - row : row)
                .mapToObj(row ->
                        "    hex Woodland" + row + " { color rgb(" + (5 + row % 40 * 6) + ", " + (5 + row / 40 % 40 * 6)
                                + ", " + (5 + row / 1600 * 6) + ")  visibility 1  cover 1  mobility 1 }\n")
                .collect(Collectors.joining("", "terrain Base {\n    slope Steep { height 100 m }\n", "}\n"));
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(Files.createDirectories(inputs.folder()).resolve(name + ".cws"), text)
                .toString();
    }
}
