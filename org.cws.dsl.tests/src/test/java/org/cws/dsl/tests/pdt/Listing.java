package org.cws.dsl.tests.pdt;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays one of the club's published sets out as the format page says, without any of the product's code. */
final class Listing {
    private static final String COSTS = "line column cavalry artillery wagon";
    private static final String TERRAINS =
            "blocked clear water forest orchard marsh building chateau village rough field";
    private static final String HEXSIDES =
            "path road pike railroad stream creek hedge low_wall embankment high_wall gate fort";

    private final JsonObject data;
    private final boolean nir;
    private final String nations;
    private final List<String> lines = new ArrayList<>();

    Listing(Path json, boolean nir) throws IOException {
        this.data = JsonParser.parseString(Files.readString(json)).getAsJsonObject();
        this.nir = nir;
        this.nations = nir ? "allied_russian french" : "allied_russian french prussian";
    }

    List<String> lines(String title) {
        add(nir ? values("version") : "1");
        add(title);
        add(values("first_side"));
        add(of("daylight", "dawn_hour dawn_minute dusk_hour dusk_minute twilight_hours twilight_visibility"));
        add(of("turn_minutes", "day night"));
        add(
                of(
                        "stacking",
                        "max_sp artillery_factor cavalry_factor max_counters artillery_counter_factor cavalry_counter_factor men_per_sp"));
        add(of(
                "formations",
                "skirmisher_fraction squadron_fraction extended_line_3_rank_sp extended_line_2_rank_sp"
                        + (nir ? " extended_line_guns" : "")));
        add(of("command_radius.brigade", nations), of("command_radius.division", nations));
        add(of("fatigue", "fire loss melee max day_recovery_percent night_recovery_percent"));
        add(of("movement_allowance", "infantry cavalry artillery wagon"));
        words(TERRAINS).forEach(row -> add(of("terrain_cost." + row, COSTS)));
        words(HEXSIDES).forEach(row -> add(of("hexside_cost." + row, COSTS)));
        add(of("uphill_cost", COSTS));
        add(of("change_facing_cost", "infantry cavalry artillery"));
        add(of("about_face_cost", "infantry cavalry artillery"));
        add(values("rearward_move_cost"));
        add(values("ammo_loss.base"), of("ammo_loss.chance", nations));
        add(of("artillery_ammo_loss", nations));
        combat();
        add(of("terrain_height", TERRAINS), values("unit_height"));
        add(values("unknown_line"));
        if (nir) {
            add(values("golden_morale"));
            add(values("reinforcement_artillery_ammo"));
        }
        return lines;
    }

    private void combat() {
        for (JsonObject weapon : objects("weapons")) {
            List<JsonElement> byRange = weapon.getAsJsonArray("value_by_range").asList();
            add(
                    flat(weapon.get("code")),
                    IntStream.range(0, byRange.size())
                            .mapToObj(i -> i + 1 + " " + byRange.get(i))
                            .collect(Collectors.joining(" ")),
                    "-1");
        }
        add("$");
        add(values("fire_table.header"));
        objects("fire_table.rows").forEach(row -> add(flat(row.get("factor")), flat(row.get("results"))));
        add(of("fire_modifiers", "enfilade cavalry unknown_third"));
        add(of("terrain_fire_modifier", TERRAINS));
        add(of("hexside_fire_modifier", HEXSIDES));
        add(values("uphill_fire_modifier"));
        add(values("melee_table.header"));
        objects("melee_table.rows").forEach(row -> add(flat(row.get("attacker_defender"))));
        add(
                values("leader_loss.base"),
                words(nations)
                        .map(nation -> of(
                                "leader_loss.chance." + nation,
                                "fire_wound fire_kill melee_wound melee_kill melee_capture"))
                        .collect(Collectors.joining(" ")));
    }

    /** One field of each object in an array. */
    List<String> column(String path, String key) {
        return objects(path).stream().map(row -> flat(row.get(key))).toList();
    }

    private void add(String... parts) {
        lines.add(String.join(" ", parts));
    }

    private String of(String path, String keys) {
        return words(keys).map(key -> values(path + "." + key)).collect(Collectors.joining(" "));
    }

    private String values(String path) {
        return flat(at(path));
    }

    private List<JsonObject> objects(String path) {
        return at(path).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private JsonElement at(String path) {
        JsonElement element = data;
        for (String key : path.split("\\.")) {
            element = element.getAsJsonObject().get(key);
        }
        return element;
    }

    private static String flat(JsonElement element) {
        return element.isJsonArray()
                ? element.getAsJsonArray().asList().stream().map(Listing::flat).collect(Collectors.joining(" "))
                : element.getAsString();
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.split(" "));
    }
}
