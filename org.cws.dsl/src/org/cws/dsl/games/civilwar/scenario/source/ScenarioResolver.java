package org.cws.dsl.games.civilwar.scenario.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.Commander;
import org.cws.dsl.games.civilwar.scenario.model.Fleet;
import org.cws.dsl.games.civilwar.scenario.model.Roster;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Gives a merged scenario its meaning: names become numbers, and commanders take their armies' places. */
public final class ScenarioResolver {
    private final Diagnostics diagnostics;
    private final Node scenario;
    private final MapResolver map;

    public ScenarioResolver(Node merged, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        this.scenario = merged;
        this.map = new MapResolver(required(merged, MapSchema.SCENARIO_MAP), diagnostics);
    }

    public Scenario resolve() {
        return new Scenario(
                Values.read(scenario, diagnostics),
                map.map(),
                side(Faction.UNION),
                side(Faction.REBEL),
                values(ScenarioSchema.VICTORY),
                values(ScenarioSchema.COMBAT),
                values(ScenarioSchema.MONTHS),
                values(OptionsSchema.OPTIONS),
                TuningStatements.resolve(scenario.block(TuningSchema.SCENARIO_TUNING), diagnostics));
    }

    /** The commanders of a merged roster, in written order. */
    public static List<Commander> commanders(Node roster, Diagnostics diagnostics) {
        return roster.children().stream()
                .map(commander -> new Commander(
                        commander.name().orElseThrow().sourcedText(),
                        commander.shownText(),
                        Values.read(commander, diagnostics)))
                .toList();
    }

    private static Node required(Node parent, Section section) {
        return parent.block(section).damagedIf(parent.child(section).isEmpty());
    }

    private Values values(Section section) {
        return Values.read(scenario.block(section), diagnostics);
    }

    private Side side(Faction faction) {
        Node side = required(scenario, faction.section());
        List<Army> armies = side.children(SideSchema.ARMY).stream()
                .map(army -> new Army(
                        army.name().orElseThrow().sourcedText(),
                        place(army, SideSchema.ARMY_AT, Map.of()),
                        Values.read(army, diagnostics)))
                .toList();
        Sourced<Integer> capital = place(side, SideSchema.CAPITAL, Map.of(MapSchema.NONE, 0));
        return new Side(
                faction,
                side.label().map(Literal::sourcedText).orElse(Sourced.of(faction.title(), side.head())),
                Values.read(side, diagnostics),
                roster(faction, required(side, SideSchema.COMMANDERS), armies),
                armies,
                fleet(side),
                capital,
                !side.damaged());
    }

    private Roster roster(Faction faction, Node roster, List<Army> armies) {
        Map<String, Commander> free = new LinkedHashMap<>();
        commanders(roster, diagnostics)
                .forEach(commander -> free.put(commander.name().value(), commander));
        List<Commander> ordered = new ArrayList<>();
        List<Sourced<String>> unknown = new ArrayList<>();
        for (Army army : armies) {
            Optional.ofNullable(free.remove(army.commander().value()))
                    .ifPresentOrElse(ordered::add, () -> unknown.add(army.commander()));
        }
        if (!unknown.isEmpty() && !roster.damaged()) {
            reportStrangers(faction, unknown, roster);
        }
        ordered.addAll(free.values());
        return new Roster(List.copyOf(ordered), Sourced.of(!roster.damaged(), roster.head()));
    }

    private void reportStrangers(Faction faction, List<Sourced<String>> unknown, Node roster) {
        Set<String> enemies =
                Set.copyOf(names(scenario.block(faction.enemy().section()).block(SideSchema.COMMANDERS)));
        for (Sourced<String> name : unknown) {
            Diagnostic stranger = LanguageCodes.UNKNOWN_NAME.at(
                    name.origin(),
                    "the " + faction.title() + " side has no commander named " + Wording.quoted(name.value()));
            diagnostics.add(
                    enemies.contains(name.value())
                            ? stranger.note(
                                    name + " commands on the " + faction.enemy().title() + " side")
                            : suggesting(
                                    stranger.note("an army is named by its commander"),
                                    name,
                                    diagnostics.suggestible(() -> names(roster))));
        }
    }

    private static List<String> names(Node roster) {
        return roster.children().stream().map(Node::nameText).toList();
    }

    /** Several commanders may share the surname that was written. */
    private static Diagnostic suggesting(Diagnostic stranger, Sourced<String> name, Collection<String> names) {
        List<String> namesakes = Spelling.namesakes(name.value(), names);
        if (namesakes.size() <= 1) {
            return stranger.suggesting(name.value(), names);
        }
        Diagnostic offer = stranger.help("did you mean "
                + Wording.anyOf(namesakes.stream().map(Wording::quoted).toList()) + "?");
        for (String namesake : namesakes) {
            offer = offer.fix(Fix.replacing(name.origin(), namesake));
        }
        return offer;
    }

    private Fleet fleet(Node side) {
        Optional<Node> fleet = side.child(SideSchema.FLEET);
        if (fleet.isEmpty()) {
            return new Fleet(Sourced.of("", side.head()), Sourced.of(0, side.head()));
        }
        Values values = Values.read(fleet.get(), diagnostics);
        values.check(diagnostics);
        Sourced<String> ships = values.get(SideSchema.SHIPS);
        if (!values.isGiven(SideSchema.SHIPS)) {
            boolean sound = values.isSound(SideSchema.IRONCLAD) && values.isSound(SideSchema.WOODEN);
            ships = new Sourced<>(
                    sound ? Fleet.letters(values.value(SideSchema.IRONCLAD), values.value(SideSchema.WOODEN)) : "",
                    fleet.get().head(),
                    sound);
        }
        return new Fleet(
                ships,
                place(fleet.get(), SideSchema.FLEET_AT, Map.of(SideSchema.SEA, Fleet.AT_SEA, MapSchema.NONE, 0)));
    }

    private Sourced<Integer> place(Node block, Property<List<Literal>> property, Map<String, Integer> otherWords) {
        return block.child(property)
                .map(statement -> map.numbers().of(statement.values().get(0), otherWords))
                .orElse(new Sourced<>(0, block.head(), !property.is(Trait.REQUIRED) && !block.damaged()));
    }
}
