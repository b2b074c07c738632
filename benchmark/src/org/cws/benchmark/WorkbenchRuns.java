package org.cws.benchmark;

import java.io.File;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.function.ToDoubleFunction;

/** Has WorkbenchBenchmark time a real workbench, and judges its figures. */
record WorkbenchRuns(Race race, Inputs inputs) {
    private static final double MILLIS = 1000;
    /** How long the editor waits for more keys before it reads the text, and then before it underlines. */
    private static final double TYPING_PAUSE = 100;

    private static final double PROBLEMS_DELAY = 300;

    void run() throws Exception {
        Path project = new Inputs(inputs.checkout(), inputs.folder().resolve("workbench")).variants(1_000);
        ProcessBuilder workbench = new ProcessBuilder(
                        "./test",
                        "-q",
                        "-Dtest=WorkbenchBenchmark",
                        "-pl",
                        "org.cws.dsl,org.cws.dsl.ide,org.cws.dsl.ui,org.cws.dsl.ui.tests")
                .directory(inputs.checkout().toFile());
        workbench.environment().put("CWS_BENCHMARK", project.toString());
        MapBitmaps maps = new MapBitmaps(inputs);
        workbench.environment().put("CWS_BITMAPS", maps.nordheim() + File.pathSeparator + maps.large());
        Race.run(workbench, 0);
        Properties figures = new Properties();
        try (Reader in = Files.newBufferedReader(project.resolve("workbench.properties"))) {
            figures.load(in);
        }
        ToDoubleFunction<String> millis = name -> Double.parseDouble(figures.getProperty(name)) * MILLIS;

        within(
                "In Eclipse: a key to its underline, beyond the delay, 95%",
                100, millis.applyAsDouble("underline") - TYPING_PAUSE - PROBLEMS_DELAY);
        within(
                "In Eclipse: a key to the redrawn preview, beyond the delay, 95%",
                100, millis.applyAsDouble("preview") - TYPING_PAUSE);
        within("In Eclipse: a frame of dragging, 95%", 33, millis.applyAsDouble("frame"));
        within("In Eclipse: a frame of zooming or panning a scenario's map, 95%", 33, millis.applyAsDouble("zoom"));

        List<String> bitmaps = List.of("Nordheim", "63 million pixels");
        for (int i = 0; i < bitmaps.size(); i++) {
            String on = "In Eclipse, on " + bitmaps.get(i) + ": ";
            within(
                    on + "a value to the redrawn map, beyond the delay, 95%",
                    100,
                    millis.applyAsDouble("value" + i) - TYPING_PAUSE);
            within(
                    on + "a colour to the redrawn map, beyond the delay, 95%",
                    500,
                    millis.applyAsDouble("colour" + i) - TYPING_PAUSE);
            within(on + "a frame of zooming or panning, 95%", 33, millis.applyAsDouble("glide" + i));
        }
        double save = millis.applyAsDouble("save") / MILLIS;
        double build = Race.medians(
                3,
                List.of(() -> Race.run(
                        race.cws(
                                "",
                                "build",
                                project.toString(),
                                "-o",
                                Files.createTempDirectory(inputs.folder(), "out")
                                        .toString()),
                        0)))[0];
        Benchmark.row(
                "In Eclipse: saving a base of 1,000 variants",
                "at most 1.5 times `cws build`",
                save <= 1.5 * build,
                "%.2f s; `cws build` %.2f s; %.2f times; 95%% of keys meanwhile shown in %.0f ms",
                save,
                build,
                save / build,
                millis.applyAsDouble("keyWhileBuilding"));
    }

    private static void within(String work, int target, double millis) {
        Benchmark.row(work, target + " ms", millis <= target, "%.0f ms", millis);
    }
}
