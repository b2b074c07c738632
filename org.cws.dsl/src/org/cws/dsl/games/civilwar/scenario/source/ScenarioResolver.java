package org.cws.dsl.games.civilwar.scenario.source;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__NAME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__STARS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__COMMANDERS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__LABEL;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EObject;

/** Gives a merged scenario its meaning: names become references, and commanders take their armies' places. */
public final class ScenarioResolver {
    private static final CivilWarFactory FACTORY = CivilWarFactory.eINSTANCE;

    private final Diagnostics diagnostics;
    private final Node scenario;
    private final MapResolver map;

    public ScenarioResolver(Node merged, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        this.scenario = merged;
        this.map = new MapResolver(required(merged, MapSchema.SCENARIO_MAP), diagnostics);
    }

    public Scenario resolve() {
        Scenario resolved = ModelBinding.resolve(scenario, FACTORY.createScenario(), diagnostics);
        resolved.setMap(map.map());
        resolved.setUnion(side(Faction.UNION));
        resolved.setRebel(side(Faction.REBEL));
        CityReferences.linkSides(resolved);
        resolved.setVictory(block(ScenarioSchema.VICTORY, FACTORY.createVictory()));
        resolved.setCombat(block(ScenarioSchema.COMBAT, FACTORY.createCombat()));
        resolved.setMonths(block(ScenarioSchema.MONTHS, FACTORY.createMonths()));
        resolved.setOptions(block(OptionsSchema.OPTIONS, FACTORY.createOptions()));
        resolved.setTuning(TuningStatements.resolve(scenario.block(TuningSchema.SCENARIO_TUNING), diagnostics));
        // The stand-in for stars that cannot be read is shared, so no scenario may contain it.
        ScenarioSchema.STARS
                .readIn(scenario, diagnostics)
                .ifPresent(stars ->
                        Origins.set(resolved, SCENARIO__STARS, stars.known() ? stars : stars.map(usual -> List.of())));
        return resolved;
    }

    /** The commanders of a merged roster, in written order. */
    public static List<Commander> commanders(Node roster, Diagnostics diagnostics) {
        List<Commander> commanders = new ArrayList<>();
        for (Node written : roster.children()) {
            Commander commander = ModelBinding.resolve(written, FACTORY.createCommander(), diagnostics);
            Origins.set(commander, COMMANDER__NAME, written.name().orElseThrow().sourcedText());
            Origins.set(commander, COMMANDER__LABEL, written.shownText());
            commanders.add(commander);
        }
        return commanders;
    }

    private static Node required(Node parent, Section section) {
        return parent.block(section).damagedIf(parent.child(section).isEmpty());
    }

    private <E extends EObject> E block(Section section, E object) {
        return ModelBinding.resolve(scenario.block(section), object, diagnostics);
    }

    private Side side(Faction faction) {
        Node written = required(scenario, faction.section());
        Side side = ModelBinding.resolve(written, FACTORY.createSide(), diagnostics);
        Origins.set(side, SIDE__LABEL, written.labelOr(faction.title()));
        for (Node statement : written.children(SideSchema.ARMY)) {
            Army army = ModelBinding.resolve(statement, FACTORY.createArmy(), diagnostics);
            army.setRawCommander(statement.nameText());
            Origins.note(army, ARMY__COMMANDER, statement.name().orElseThrow().sourcedText());
            side.getArmies().add(CityReferences.setCity(army, place(statement, SideSchema.ARMY_AT, Map.of())));
        }
        CityReferences.setCapital(side, place(written, SideSchema.CAPITAL, Map.of(MapSchema.NONE, 0)));
        addCommanders(side, faction, required(written, SideSchema.COMMANDERS));
        side.setFleet(written.child(SideSchema.FLEET).map(this::fleet).orElseGet(FACTORY::createFleet));
        return side;
    }

    private void addCommanders(Side side, Faction faction, Node roster) {
        Map<String, Commander> free = new LinkedHashMap<>();
        commanders(roster, diagnostics).forEach(commander -> free.put(commander.getName(), commander));
        List<Sourced<String>> unknown = new ArrayList<>();
        for (Army army : side.getArmies()) {
            army.setCommander(free.remove(army.getRawCommander()));
            if (army.getCommander() == null) {
                unknown.add(Sourced.of(army.getRawCommander(), Origins.of(army, ARMY__COMMANDER)));
            } else {
                army.setRawCommander(null);
                side.getCommanders().add(army.getCommander());
            }
        }
        if (!unknown.isEmpty() && !roster.damaged()) {
            reportStrangers(faction, unknown, roster);
        }
        side.getCommanders().addAll(free.values());
        Origins.note(side, SIDE__COMMANDERS, new Sourced<>(roster, roster.head(), !roster.damaged()));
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
        Diagnostic offer = stranger.help("did you mean " + Wording.anyOf(namesakes, Wording::quoted) + "?");
        for (String namesake : namesakes) {
            offer = offer.fix(Fix.replacing(name.origin(), namesake));
        }
        return offer;
    }

    private Fleet fleet(Node written) {
        Fleet fleet = FACTORY.createFleet();
        Origins.set(
                fleet,
                FLEET__SHIPS,
                SideSchema.SHIPS.readIn(written, diagnostics).orElseGet(() -> countedShips(written)));
        return CityReferences.setCity(
                fleet,
                place(written, SideSchema.FLEET_AT, Map.of(SideSchema.SEA, SideSchema.AT_SEA, MapSchema.NONE, 0)));
    }

    private Sourced<String> countedShips(Node fleet) {
        Sourced<Integer> ironclads = count(fleet, SideSchema.IRONCLAD);
        Sourced<Integer> wooden = count(fleet, SideSchema.WOODEN);
        return SideSchema.IRONCLAD.accepts(ironclads) && SideSchema.WOODEN.accepts(wooden)
                ? Sourced.of("I".repeat(ironclads.value()) + "W".repeat(wooden.value()), fleet.head())
                : Sourced.standIn("", fleet.head());
    }

    private Sourced<Integer> count(Node fleet, Property<Integer> kind) {
        Sourced<Integer> count =
                kind.readIn(fleet, diagnostics).orElse(new Sourced<>(0, fleet.head(), !fleet.damaged()));
        kind.check(count, diagnostics);
        return count;
    }

    private Sourced<Integer> place(Node block, Property<List<Literal>> property, Map<String, Integer> otherWords) {
        return block.child(property)
                .map(statement -> map.numbers().of(statement.values().get(0), otherWords))
                .orElse(new Sourced<>(0, block.head(), !property.is(Trait.REQUIRED) && !block.damaged()));
    }
}
