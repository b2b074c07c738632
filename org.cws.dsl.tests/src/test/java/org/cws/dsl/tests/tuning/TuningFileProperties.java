package org.cws.dsl.tests.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Scratch;

/** Random files, spelt in every way that the game reads, build back to the same knobs, or fail just if the game would. */
class TuningFileProperties {
    @Property(tries = 120, seed = "1864")
    void importAndBuildKeepEveryKnob(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        String text = file(random);
        Map<String, Double> meant = withDefaults(TuningText.of(text));
        try (Scratch folder = new Scratch()) {
            Project project = new Project(folder.path());
            GameData.in(project.path("mod"), "");
            Files.writeString(
                    project.path("mod/TUNING.DAT"),
                    (random.nextBoolean() ? "\uFEFF" : "") + text,
                    StandardCharsets.UTF_8);
            Run imported = project.run("import", "mod", "-o", "Mod.cws");
            assertEquals(!gameAccepts(meant), imported.codes().contains("error[knob-conflict]"), text);
            Run built = project.run("build", "Mod.cws");
            assertEquals(gameAccepts(meant) ? 0 : 1, built.status(), built.err());
            String source = project.read("Mod.cws");
            assertEquals(
                    imported.codes().stream()
                            .filter(code -> !source.contains(code.replaceAll("\\w+\\[(.*)]", "@allow($1)")))
                            .filter(code -> !code.contains("repeated-knob"))
                            .sorted()
                            .toList(),
                    built.codes().stream().sorted().toList(),
                    built.err());
            if (gameAccepts(meant)) {
                assertEquals(meant, withDefaults(TuningText.of(project.path("generated/Mod/TUNING.DAT"))), text);
            }
        }
    }

    private static String file(Random random) {
        String end = random.nextBoolean() ? "\n" : "\r\n";
        StringBuilder text = new StringBuilder("; a = b; \u00E9" + end);
        for (int lines = random.nextInt(30); lines > 0; lines--) {
            Knob knob = Knobs.ALL.get(random.nextInt(Knobs.ALL.size()));
            BigDecimal value = knob.most()
                    .subtract(knob.least())
                    .multiply(BigDecimal.valueOf(Math.pow(random.nextDouble(), 3)))
                    .setScale(knob.measure().isWhole() ? 0 : random.nextInt(18), RoundingMode.DOWN)
                    .add(knob.least());
            String name = random.nextInt(12) == 0 ? oneOf(random, "new_knob", "men", "knob", "x9") : knob.name();
            String digits = value.toPlainString() + (value.scale() == 0 ? oneOf(random, "", ".", ".00") : "");
            text.append(oneOf(random, "", " ", "\t", end))
                    .append(random.nextBoolean() ? name : name.toUpperCase(Locale.ROOT))
                    .append(oneOf(random, "=", " = ", "\t=\t"))
                    .append(random.nextBoolean() ? digits : digits.replaceFirst("^0(?=\\.\\d)", ""))
                    .append(oneOf(random, "", " ", ";", " ; was = 3"))
                    .append(end);
        }
        return text.toString();
    }

    private static String oneOf(Random random, String... texts) {
        return texts[random.nextInt(texts.length)];
    }

    private static Map<String, Double> withDefaults(Map<String, Double> stated) {
        Map<String, Double> all = new TreeMap<>(stated);
        Knobs.ALL.forEach(knob -> all.putIfAbsent(knob.name(), knob.byDefault().doubleValue()));
        return all;
    }

    private static boolean gameAccepts(Map<String, Double> knobs) {
        double largest = knobs.get("max_army_size");
        double gain = knobs.get("points_per_income")
                        * (knobs.get("capital_income") + 5 * knobs.get("union_bonus_per_balance") + 640)
                + knobs.get("cities_bonus")
                + knobs.get("cities_big_bonus");
        return !List.of(
                        knobs.get("huge_army_size") > knobs.get("large_army_size"),
                        knobs.get("cities_big_bonus_above") > knobs.get("cities_bonus_above"),
                        knobs.get("new_army_supply")
                                        + knobs.get("new_army_supply_spread")
                                        + knobs.get("union_new_army_supply")
                                <= 10,
                        knobs.get("small_army_size") < largest,
                        knobs.get("min_detach_size") <= largest,
                        knobs.get("new_army_size") + 2 * knobs.get("balance_recruits") <= largest,
                        knobs.get("min_detach_size") * knobs.get("detach_share") >= 1,
                        knobs.get("reinforce_size") <= largest,
                        knobs.get("invasion_army_size") <= largest,
                        gain / (1 - knobs.get("points_kept")) <= 15000,
                        knobs.get("ironclad_cost_times") * knobs.get("cost_ship") <= 19999)
                .contains(false);
    }
}
