package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__STRENGTH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY_BOUND__CITY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__OWNER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__COMMANDERS;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioLayers;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;

/** Guarantees that a side's commanders and armies fit the game's tables, and that each army starts where it can act. */
record ArmyRules(Scenario scenario, Side side, ScenarioLayers lineage, Diagnostics diagnostics) {

    void check() {
        String title = "the " + Faction.of(side).title() + " side";
        int commanders = side.getCommanders().size();
        if (commanders != SideSchema.ROSTER_SIZE && Origins.isKnown(side, SIDE__COMMANDERS)) {
            diagnostics.add(ScenarioCodes.COMMANDER_COUNT
                    .at(
                            side,
                            SIDE__COMMANDERS,
                            title + " has " + Wording.count(commanders, "commander") + ", but the game needs exactly "
                                    + SideSchema.ROSTER_SIZE)
                    .note("the game takes the first 20 in the file for the Union and the next 20 for the Rebels")
                    .help((commanders < SideSchema.ROSTER_SIZE ? "add " : "remove ")
                            + Math.abs(SideSchema.ROSTER_SIZE - commanders)
                            + (commanders > SideSchema.ROSTER_SIZE ? misspelling() : "")));
        }
        if (side.getArmies().size() > SideSchema.ROSTER_SIZE) {
            diagnostics.add(ScenarioCodes.TOO_MANY_ARMIES
                    .at(
                            side.getArmies().get(SideSchema.ROSTER_SIZE),
                            ARMY__COMMANDER,
                            title + " has " + side.getArmies().size() + " armies, but the game has room for "
                                    + SideSchema.ROSTER_SIZE)
                    .pointer("this is the first too many")
                    .note("the game overwrites another army with it, or other things that it needs"));
        } else if (side.getArmies().isEmpty() && Origins.isComplete(side)) {
            diagnostics.add(ScenarioCodes.NO_ARMY.at(
                    side, title + " has no army, so it loses unless it recruits in the first turn"));
        }
        if (side.strength() > Short.MAX_VALUE && hasSoundStrength(side)) {
            Army largest = Collections.max(side.getArmies(), Comparator.comparingInt(Army::getStrength));
            diagnostics.add(ScenarioCodes.TOO_MANY_TROOPS
                    .at(
                            largest,
                            ARMY__STRENGTH,
                            title + " has " + Wording.grouped(side.strength() * SideSchema.MEN.step())
                                    + " men, but the game misjudges who wins with more than "
                                    + Wording.grouped(Short.MAX_VALUE * SideSchema.MEN.step()))
                    .pointer("its largest army")
                    .note("it cannot count that high, and the total turns negative"));
        }
        for (Army army : side.getArmies()) {
            values(army, scenario.getTuning());
            station(army);
        }
    }

    /** The schema's usual size is the default of a knob, so a tuned one takes its place. */
    private void values(Army army, Tuning tuning) {
        Knob largest = Knobs.named("max_army_size");
        Sourced<Integer> size = SideSchema.STRENGTH.of(army);
        if (!Tunings.changed(tuning).contains(largest)
                || !Tunings.isSound(tuning)
                || !SideSchema.STRENGTH.isSoundIn(army)) {
            ModelBinding.validate(SideSchema.ARMY, army, diagnostics);
            return;
        }
        for (Property<Integer> other : List.of(SideSchema.EXPERIENCE, SideSchema.SUPPLY)) {
            other.check(other.of(army), diagnostics);
        }
        NumberRange usual = new NumberRange(
                ScenarioCodes.UNUSUAL_VALUE,
                1,
                Tunings.whole(tuning, largest.name()),
                "version 1.7 lets no army grow larger than that");
        if (!usual.admits(size.value())) {
            diagnostics.add(KnobFindings.citing(
                    usual.exceededBy(SideSchema.STRENGTH.keyword(), size, SideSchema.MEN::show),
                    tuning,
                    largest.name()));
        }
    }

    /** A variant that misspells a commander adds him, last. */
    private String misspelling() {
        List<String> names = Lists.transform(side.getCommanders(), Commander::getName);
        String last = names.get(names.size() - 1);
        return Spelling.nearest(last, names)
                .map(meant -> "; is '" + last + "' meant to be '" + meant + "'?")
                .orElse("");
    }

    static boolean hasSoundStrength(Side side) {
        return side.getArmies().stream().allMatch(army -> SideSchema.STRENGTH.isSoundIn(army));
    }

    private void station(Army army) {
        if (CityReferences.numberOf(army).is(number -> number < 1 || number > Cities.lastNumber(scenario.getMap()))) {
            diagnostics.add(RoadRules.noSuchCity(
                    CityReferences.numberOf(army),
                    "army " + army.getName(),
                    "the game crashes in the intelligence report"));
        }
        City city = army.getCity();
        if (city == null) {
            return;
        }
        Optional<Army> enemy = side.enemy().getArmies().stream()
                .filter(other -> other.getCity() == city)
                .findFirst();
        Faction intruder = city.getOwner() == Faction.REBEL.number() ? Faction.UNION : Faction.REBEL;
        if (enemy.isPresent() && Faction.of(side) == intruder) {
            diagnostics.add(ScenarioCodes.ENEMIES_IN_ONE_CITY
                    .at(
                            army,
                            CITY_BOUND__CITY,
                            "armies of both sides start in " + city.getName() + ", but the game fights no battle there")
                    .related(CityReferences.originOf(enemy.get()), "the enemy army is here")
                    .note("only the Union army counts as its garrison"));
        } else if (enemy.isEmpty() && Cities.isForeignTo(city, Faction.of(side))) {
            diagnostics.add(abroad(army, Faction.of(side), city));
        }
    }

    private Diagnostic abroad(Army army, Faction faction, City city) {
        Span owner = Origins.of(city, CITY__OWNER);
        String gift = city.getName() + " to the " + faction.title() + " side";
        Diagnostic abroad = ScenarioCodes.ARMY_ABROAD
                .at(
                        army,
                        CITY_BOUND__CITY,
                        "army " + army.getName() + " starts in " + city.getName()
                                + ", which its side does not own; the game does not count that as a capture")
                .related(owner, "the city's owner");
        return lineage.editWhereTheyMeet(Origins.of(army, CITY_BOUND__CITY), owner)
                .map(edit -> edit.set(city.getName(), MapSchema.OWNER, faction.number()))
                .map(edit -> abroad.fix(new Fix("Give " + gift, edit.edits()))
                        .help("move the army, or write: map { city " + city.getName() + " { owner "
                                + MapSchema.OWNER.type().show(faction.number()) + " } }"))
                .orElseGet(() -> abroad.help("move the army, or give " + gift));
    }
}
