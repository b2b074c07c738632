package org.cws.dsl.games.civilwar.scenario.schema;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMBAT__ATTACKER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMBAT__DEFENDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMBAT__RANGE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__BEGINS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__NEUTRAL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__STARS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__CAPITAL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__CITIES;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__DEADLINE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__INCOME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__RATIO;

import java.util.List;
import java.util.Locale;
import org.cws.dsl.games.civilwar.model.CivilWarPackage;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EAttribute;

/** Describes a scenario, with its calendar, endings and combat. */
public final class ScenarioSchema {
    private static final String SWITCHABLE = " With 'off' after the value, it is off until the player switches it on.";

    public static final Property<GameDate> BEGINS = new Property<>(
                    SCENARIO__BEGINS,
                    new DateType(false),
                    "The first turn. A turn is two months, and the game's dated events fall in 1862 to 1865.")
            .with(Trait.REQUIRED);

    public static final Property<GameDate> DEADLINE = new Property<>(
                    VICTORY__DEADLINE,
                    new DateType(true),
                    "The Rebels win if the war lasts until this month." + SWITCHABLE)
            .orElse(DateType.of(0, 0))
            .typically(DateType.of(3, 1865));
    public static final Property<Integer> CITIES =
            ending(VICTORY__CITIES, new EndingType(false), "A side wins by holding this share of the 40 cities.");
    public static final Property<Integer> INCOME = ending(
            VICTORY__INCOME,
            new EndingType(false),
            "A side wins with this share of both sides' income, capitals included.");
    public static final Property<Integer> CAPITAL = SixteenBitNumbers.property(
                    VICTORY__CAPITAL,
                    Choice.SWITCH.or("optional", -1),
                    "A side wins when the enemy has no capital left. 'optional' is off until the player switches it"
                            + " on.")
            .typically(1);
    public static final Property<Integer> RATIO = ending(
            VICTORY__RATIO,
            new EndingType(true),
            "A side wins when its troops outnumber the enemy's by more than this.");
    public static final Section VICTORY = new Section(
                    "victory",
                    "How the game ends, besides by a side losing all its troops. An ending that is left out is off.",
                    DEADLINE,
                    CITIES,
                    INCOME,
                    CAPITAL,
                    RATIO)
            .printed(PrintHint.COMPACT, PrintHint.DISPENSABLE);

    public static final Property<Integer> ATTACKER = new Property<>(
            COMBAT__ATTACKER,
            Amount.PERCENT,
            "The attacker's loss rate in battle, before forts; half as much again if he loses. With forts up to 2, 0%"
                    + " to 62%.");
    public static final Property<Integer> DEFENDER = new Property<>(
            COMBAT__DEFENDER,
            Amount.PERCENT,
            "The defender's loss rate in battle, before forts; 1.3 times as much if he loses. With forts up to 2, 6%"
                    + " to 76%.");
    public static final Property<Integer> RANGE = SixteenBitNumbers.from(
            1,
            "the first battle crashes or hangs the game",
            COMBAT__RANGE,
            Amount.PLAIN,
            "The highest combat score that either side can have in a battle.");
    public static final Section COMBAT = new Section("combat", "How bloody battles are.", ATTACKER, DEFENDER, RANGE)
            .printed(PrintHint.COMPACT, PrintHint.DISPENSABLE);

    public static final List<Property<String>> MONTH_LABELS = Choice.MONTHS.choices().stream()
            .map(month -> new Property<>(month, QuotedText.TYPE, "What the game calls " + month + ".")
                    .boundTo(CivilWarPackage.Literals.MONTHS.getEStructuralFeature(month.toLowerCase(Locale.ROOT))))
            .toList();
    public static final Section MONTHS = new Section(
                    "months", "Other names for the months. The map shows their first three letters.", MONTH_LABELS)
            .printed(PrintHint.COMPACT, PrintHint.DISPENSABLE);

    public static final Property<String> NEUTRAL = new Property<>(
            SCENARIO__NEUTRAL, QuotedText.TYPE, "What the game's messages call the owner of a neutral city.");
    public static final Property<List<Position>> STARS = new Property<>(
                    "stars", new StarsType(), "Where the stars stand on the flag in the Rebel victory picture.")
            .orElse(new StarsType().example());

    public static final Section SCENARIO = new Section(
                    "scenario",
                    "A game of Civil War Strategy. It builds CWS.INI, CITIES.GRD, CWSLEAD.DAT and CWS.CFG, and"
                            + " TUNING.DAT if it has tuning.",
                    MapSchema.SCENARIO_MAP,
                    BEGINS,
                    VICTORY,
                    COMBAT,
                    Faction.UNION.section(),
                    Faction.REBEL.section(),
                    OptionsSchema.OPTIONS,
                    TuningSchema.SCENARIO_TUNING,
                    NEUTRAL,
                    MONTHS,
                    STARS)
            .with(Trait.NAMED)
            .mistaking(
                    "options { ... } switches random events on and off; the events themselves are written outside the"
                            + " scenario, in events Name { ... }",
                    "events",
                    "event");

    private ScenarioSchema() {}

    /** What a scenario calls the twelve months. */
    public static List<Sourced<String>> monthLabels(Scenario scenario) {
        return MONTH_LABELS.stream()
                .map(month -> month.of(scenario.getMonths()))
                .toList();
    }

    /** A scenario's own stars, or else the usual ones. */
    public static Sourced<List<Position>> stars(Scenario scenario) {
        Sourced<List<Position>> own = Origins.sourced(scenario, SCENARIO__STARS);
        return own.map(stars -> stars.isEmpty() ? STARS.example() : stars);
    }

    private static Property<Integer> ending(EAttribute feature, EndingType type, String help) {
        return SixteenBitNumbers.property(feature, type, help + SWITCHABLE).typically(type.example());
    }
}
