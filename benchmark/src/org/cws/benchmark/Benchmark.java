package org.cws.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Measures the speeds that the manual states, and prints them as its table. */
public final class Benchmark {
    private Benchmark() {}

    /** The arguments are the checkout, a scratch folder, Pkl's class path, and the parts to run. */
    public static void main(String[] arguments) throws Exception {
        Path checkout = Path.of(arguments[0]);
        Inputs inputs = new Inputs(checkout, Path.of(arguments[1]));
        List<String> parts = arguments.length > 3
                ? List.of(arguments).subList(3, arguments.length)
                : List.of("peers", "variants", "floods", "audit", "features", "warm", "server", "workbench");
        Race race = new Race(checkout);
        ColdRuns cold = new ColdRuns(race, inputs, arguments[2]);
        System.out.println("| Work | Measured | Target | Holds |\n|---|---|---|---|");
        if (parts.contains("peers")) {
            cold.againstPeers();
        }
        if (parts.contains("variants")) {
            cold.manyVariants();
        }
        if (parts.contains("floods")) {
            new FloodRuns(race, inputs).run();
        }
        if (parts.contains("audit")) {
            new AuditRuns(race, new MapBitmaps(inputs), arguments[2]).run();
        }
        if (parts.contains("features")) {
            new FeatureRuns(race, new MapBitmaps(inputs)).run();
            new StoryRuns(checkout).run();
        }
        if (parts.contains("warm")) {
            new WarmRuns(inputs).run();
            new OddsRuns(checkout).run();
        }
        if (parts.contains("server")) {
            ServerRuns.run(inputs);
        }
        if (parts.contains("playtest")) {
            new PlaytestRuns(checkout, Path.of(arguments[1])).run();
        }
        if (parts.contains("workbench")) {
            new WorkbenchRuns(race, inputs).run();
        }
    }

    static void row(String work, String target, boolean holds, String format, Object... figures) {
        System.out.println("| " + work + " | " + String.format(Locale.ROOT, format, figures) + " | " + target + " | "
                + (holds ? "yes" : "no") + " |");
    }
}
