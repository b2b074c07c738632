package org.cws.dsl.games.civilwar.scenario.source;

import com.google.common.collect.Iterables;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;

/**
 * The declarations that a scenario was made from, as they are written. Legacy files have none.
 *
 * @param declarations its maps and rosters, then its ancestors, then itself
 */
public record ScenarioLayers(List<Node> declarations) {
    public static final ScenarioLayers NONE = new ScenarioLayers(List.of());

    public static ScenarioLayers of(List<Node> contributors) {
        return new ScenarioLayers(Stream.concat(
                        contributors.stream().filter(node -> !isScenario(node)),
                        contributors.stream().filter(ScenarioLayers::isScenario))
                .toList());
    }

    private static boolean isScenario(Node declaration) {
        return declaration.member() == ScenarioSchema.SCENARIO;
    }

    /** Higher for what is laid over the other; -1 outside all declarations. */
    public int depthOf(Span place) {
        return Iterables.indexOf(
                declarations, declaration -> declaration.places().whole().contains(place));
    }

    /** The map declarations and the scenarios' map blocks, in the order in which they take effect. */
    public List<Node> maps() {
        return declarations.stream()
                .flatMap(declaration -> MapEdit.mapOf(declaration).stream())
                .toList();
    }

    /** For each city whose place 'instead of' handed on, the name of the first city that had it. */
    public Map<String, String> predecessors() {
        Map<String, String> firsts = new HashMap<>();
        for (Node map : maps()) {
            Map<String, String> before = Map.copyOf(firsts);
            map.children(MapSchema.CITY).forEach(written -> CommonSchema.predecessorOf(written)
                    .ifPresent(old -> firsts.put(written.nameText(), before.getOrDefault(old.text(), old.text()))));
        }
        return firsts;
    }

    /**
     * An edit to the map of the scenario in which some statements first come together. That leaves alone what this
     * scenario extends, and is the same for every variant that inherits the finding.
     */
    public Optional<MapEdit> editWhereTheyMeet(Span... places) {
        return declarations.stream()
                .filter(ScenarioLayers::isScenario)
                .filter(scenario -> namesAMap(scenario)
                        || Arrays.stream(places).anyMatch(scenario.places().whole()::contains))
                .reduce((earlier, later) -> later)
                .filter(scenario -> !scenario.damaged())
                .map(MapEdit::new);
    }

    private static boolean namesAMap(Node scenario) {
        return !scenario.block(MapSchema.SCENARIO_MAP).values().isEmpty();
    }
}
