package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.Roster;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioLayers;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;

/** Guarantees that a side's commanders and armies fit the game's tables, and that each army starts where it can act. */
record ArmyRules(Scenario scenario, Side side, ScenarioLayers lineage, Diagnostics diagnostics) {

    void check() {
        String title = "the " + side.faction().title() + " side";
        int commanders = side.roster().commanders().size();
        if (commanders != Roster.SIZE && side.roster().complete().value()) {
            diagnostics.add(ScenarioCodes.COMMANDER_COUNT
                    .at(
                            side.roster().complete().origin(),
                            title + " has " + Wording.count(commanders, "commander") + ", but the game needs exactly "
                                    + Roster.SIZE)
                    .note("the game takes the first 20 in the file for the Union and the next 20 for the Rebels")
                    .help((commanders < Roster.SIZE ? "add " : "remove ")
                            + Math.abs(Roster.SIZE - commanders)
                            + (commanders > Roster.SIZE ? misspelling(side.roster()) : "")));
        }
        if (side.armies().size() > Roster.SIZE) {
            diagnostics.add(ScenarioCodes.TOO_MANY_ARMIES
                    .at(
                            side.armies().get(Roster.SIZE).commander().origin(),
                            title + " has " + side.armies().size() + " armies, but the game has room for "
                                    + Roster.SIZE)
                    .pointer("this is the first too many")
                    .note("it overwrites another army or other memory"));
        } else if (side.armies().isEmpty() && side.complete()) {
            diagnostics.add(ScenarioCodes.NO_ARMY
                    .at(side.values().origin(), title + " has no army")
                    .note("it loses unless it recruits in the first turn"));
        }
        if (side.strength() > Short.MAX_VALUE && hasSoundStrength(side)) {
            Army largest = Collections.max(side.armies(), Comparator.comparingInt(Army::strength));
            diagnostics.add(ScenarioCodes.TOO_MANY_TROOPS
                    .at(
                            largest.values().get(SideSchema.STRENGTH).origin(),
                            title + " has " + Wording.grouped(side.men())
                                    + " men, but the game can count "
                                    + Wording.grouped(Short.MAX_VALUE * SideSchema.MEN.step()))
                    .pointer("its largest army")
                    .note("the total turns negative, and victory is misjudged"));
        }
        for (Army army : side.armies()) {
            values(army, scenario.tuning());
            station(army);
        }
    }

    /** The schema's usual size is the default of a knob, so a tuned one takes its place. */
    private void values(Army army, Tuning tuning) {
        Knob largest = Knobs.named("max_army_size");
        Sourced<Integer> size = army.values().get(SideSchema.STRENGTH);
        if (!tuning.changed().contains(largest)
                || !tuning.isSound()
                || !army.values().isSound(SideSchema.STRENGTH)) {
            army.values().check(diagnostics);
            return;
        }
        army.values().with(SideSchema.STRENGTH, SideSchema.STRENGTH.example()).check(diagnostics);
        NumberRange usual = new NumberRange(
                ScenarioCodes.UNUSUAL_VALUE,
                1,
                tuning.whole(largest.name()),
                "version 1.7 lets no army grow larger than that");
        if (!usual.admits(size.value())) {
            diagnostics.add(KnobFindings.citing(
                    usual.exceededBy(SideSchema.STRENGTH.keyword(), size, SideSchema.MEN::show),
                    tuning,
                    largest.name()));
        }
    }

    /** A variant that misspells a commander adds him, last. */
    private static String misspelling(Roster roster) {
        List<String> names = roster.commanders().stream()
                .map(commander -> commander.name().value())
                .toList();
        String last = names.get(names.size() - 1);
        return Spelling.nearest(last, names)
                .map(meant -> "; is '" + last + "' meant to be '" + meant + "'?")
                .orElse("");
    }

    static boolean hasSoundStrength(Side side) {
        return side.armies().stream().allMatch(army -> army.values().isSound(SideSchema.STRENGTH));
    }

    private void station(Army army) {
        if (army.city().is(number -> number < 1 || number > scenario.map().lastNumber())) {
            diagnostics.add(RoadRules.noSuchCity(
                    army.city(), "army " + army.commander(), "the game crashes in the intelligence report"));
        }
        Optional<City> city = scenario.map().city(army.city());
        if (city.isEmpty()) {
            return;
        }
        Optional<Army> enemy = scenario.side(side.faction().enemy()).armies().stream()
                .filter(other -> other.city().equals(army.city()))
                .findFirst();
        Faction intruder = city.get().owner() == Faction.REBEL.number() ? Faction.UNION : Faction.REBEL;
        if (enemy.isPresent() && side.faction() == intruder) {
            diagnostics.add(ScenarioCodes.ENEMIES_IN_ONE_CITY
                    .at(
                            army.city().origin(),
                            "armies of both sides start in " + city.get().name())
                    .related(enemy.get().city().origin(), "the enemy army is here")
                    .note("no battle happens, and only the Union army counts as its garrison"));
        } else if (enemy.isEmpty() && city.get().isForeignTo(side.faction())) {
            diagnostics.add(abroad(army, side.faction(), city.get()));
        }
    }

    private Diagnostic abroad(Army army, Faction faction, City city) {
        Span owner = city.values().get(MapSchema.OWNER).origin();
        String gift = city.name() + " to the " + faction.title() + " side";
        Diagnostic abroad = ScenarioCodes.ARMY_ABROAD
                .at(
                        army.city().origin(),
                        "army " + army.commander() + " starts in " + city.name() + ", which its side does not own")
                .related(owner, "the city's owner")
                .note("the game does not count the city as captured");
        return lineage.editWhereTheyMeet(army.city().origin(), owner)
                .map(edit -> edit.set(city.name().value(), MapSchema.OWNER, faction.number()))
                .map(edit -> abroad.fix(new Fix("Give " + gift, edit.edits()))
                        .help("move the army, or write: map { city " + city.name() + " { owner "
                                + MapSchema.OWNER.type().show(faction.number()) + " } }"))
                .orElseGet(() -> abroad.help("move the army, or give " + gift));
    }
}
