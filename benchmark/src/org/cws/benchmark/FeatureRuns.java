package org.cws.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/** Times the commands for a designer's other jobs, each against a plain command on a like input. */
record FeatureRuns(Race race, MapBitmaps maps) {
    private static final int ROUNDS = 3;
    private static final int BOUND = 3;
    private static final int LONGEST_CHAIN = 90;
    private static final int SCALES = 2_000;
    private static final int MOST_CITIES = 400;

    void run() throws Exception {
        FileUtils.copyDirectory(race.checkout().resolve("examples").toFile(), folder().toFile());
        scenarios();
        tables();
        String audit = "audit flashpoint/central-europe.cws map.png";
        Files.write(folder().resolve("map.png"), Files.readAllBytes(maps.nordheim()));
        compare(
                "`cws audit --against` a bitmap, on Nordheim",
                cws(audit + " --against map.png"),
                "an audit",
                cws(audit));
    }

    private void scenarios() throws Exception {
        String scenario = "civil-war/1861.cws";
        Timings.Work check = cws("check " + scenario);
        compare("`cws odds`", cws("odds " + scenario + " McDowell Beauregard"), "a check", check);
        compare("`cws export`", cws("export " + scenario + " -o all.xlsx --force"), "a check", check);
        compare(
                "`cws import` of that workbook onto its scenario",
                cws("import all.xlsx --onto " + scenario + " -o same.cws --force"),
                "a check",
                check);
        String header = "name,x,y,owner,income,links\nTown of the 0 Hills,100,100,union,1,\n";
        write(
                "towns.csv",
                header,
                MOST_CITIES - 1,
                "Town of the %1$d Hills,300,100,rebel,1,Town of the %2$d Hills",
                "");
        compare("`cws import` of 400 cities", cws("import towns.csv -o towns.cws --force"), "a check", check);
        compare("`cws pack`", cws("pack " + scenario + " -o mod.zip --force"), "a check", check);
        compare("`cws install` of that pack", this::installAfresh, "a check", check);
    }

    private void installAfresh() throws Exception {
        Path game = Files.createTempDirectory(folder(), "game");
        for (String name : List.of("CITIES.GRD", "CWS.CFG", "CWS.INI", "CWSLEAD.DAT")) {
            Path stock =
                    race.checkout().resolveSibling("shared/data/cws-standard").resolve(name);
            Files.write(game.resolve(name), Files.readAllBytes(stock));
        }
        cws("install mod.zip --to " + game.getFileName()).run();
    }

    private void tables() throws Exception {
        String base = "battleground/15-minutes.cws";
        String first = "use \"" + base + "\"\npdt T0 extends Borodino { retime to 10 min ";
        Timings.Work check = cws("check " + base);
        write("chain.cws", first + "}\n", LONGEST_CHAIN, "pdt T%1$d extends T%2$d { retime to %1$d min }", "");
        compare(
                "`cws report` of a retimed table against its base",
                cws("report chain.cws:T0 --against " + base + ":Borodino --force"),
                "a check",
                check);
        compare("A chain of 90 retimed tables", cws("check chain.cws"), "a check", check);
        write("scales.cws", first, SCALES, "weapon W%1$d { 3 2 1 }  scale weapons by 100%%", "}");
        compare("2,000 `scale` lines over 2,000 weapons", cws("check scales.cws", 1), "a check", check);
    }

    private static void compare(String work, Timings.Work job, String measure, Timings.Work plain) throws Exception {
        double[] seconds = Race.medians(ROUNDS, List.of(job, plain));
        Benchmark.row(
                work,
                "at most " + BOUND + " times " + measure,
                seconds[0] <= BOUND * seconds[1],
                "%.2f s; %.1f times %s",
                seconds[0],
                seconds[0] / seconds[1],
                measure);
    }

    private Path folder() {
        return maps.inputs().folder().resolve("features");
    }

    private Timings.Work cws(String line) {
        return cws(line, 0);
    }

    private Timings.Work cws(String line, int status) {
        return () -> Race.runQuietly(race.cws("", line.split(" ")).directory(folder().toFile()), status);
    }

    /** The form of a line takes its number from 1, and the number before. */
    private void write(String name, String start, int lines, String form, String end) throws IOException {
        Files.writeString(
                folder().resolve(name),
                IntStream.range(0, lines)
                        .mapToObj(line -> String.format(Locale.ROOT, form, line + 1, line))
                        .collect(Collectors.joining("\n", start, end)));
    }
}
