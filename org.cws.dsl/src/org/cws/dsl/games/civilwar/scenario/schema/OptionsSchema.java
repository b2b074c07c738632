package org.cws.dsl.games.civilwar.scenario.schema;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__AGGRESSION;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__BALANCE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__DELAY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__EVENTS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__GRAPHICS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__HISTORY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__JANUARY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__PLAYERS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__REALISM;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__SIDE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__SOUND;

import java.math.BigDecimal;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.Decimal;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.PrintHint;
import org.eclipse.emf.ecore.EAttribute;

/** Describes the settings in CWS.CFG, which the player can change in the game. */
public final class OptionsSchema {
    private static final String NOT_IN_MENU = "the game's menu has no such setting";

    public static final Property<Integer> SIDE = new Property<>(
                    OPTIONS__SIDE, Choice.counting(1, "union", "rebel"), "The side that the player commands.")
            .within(0, 2, "the game knows only two sides, and may crash at any point")
            .onlyChoices(ScenarioCodes.UNUSUAL_VALUE, "the game gives the player the Union");
    public static final Property<Integer> GRAPHICS = option(
            OPTIONS__GRAPHICS,
            Choice.counting(0, "off", "roads", "names", "battles"),
            "What is drawn: roads, also city names, or also battle pictures.");
    public static final Property<Integer> SOUND = option(
            OPTIONS__SOUND,
            Choice.counting(0, "off", "effects", "music"),
            "Silence, sound effects, or effects and music.");
    public static final Property<Integer> BALANCE = option(
            OPTIONS__BALANCE,
            Choice.counting(1, "strong_rebel", "rebel", "even", "union", "strong_union"),
            "The side that the game favours. A favoured computer side starts with 400 or 500 more cash. A computer"
                    + " Union also gets extra income: 120 a turn at strong_rebel and 120 more at each step after it, or 84"
                    + " with realism on.");
    public static final Property<Integer> PLAYERS = SixteenBitNumbers.property(
                    OPTIONS__PLAYERS,
                    Amount.PLAIN,
                    "One player against the computer, or two at one machine. Early releases of version 1.7 have no"
                            + " events with two players.")
            .within(ScenarioCodes.UNUSUAL_VALUE, 1, 2, "the game takes any other number as 1");
    public static final Property<BigDecimal> DELAY = new Property<>(
            OPTIONS__DELAY, new Decimal("s"), "How many seconds a message stays. The menu offers 1, 2, 3 and 8.");
    public static final Property<Integer> EVENTS = option(
            OPTIONS__EVENTS,
            Choice.counting(0, "off").or("union", 3).or("neutral", 5).or("rebel", 7),
            "Whom random events favour. Each new game overwrites this, so it counts only after Vary Start or loading a"
                    + " game. Later releases of version 1.7 do keep 'off'.");
    public static final Property<Integer> JANUARY =
            option(OPTIONS__JANUARY, Choice.SWITCH, "Whether armies may campaign in January.");
    public static final Property<Integer> REALISM = option(
            OPTIONS__REALISM,
            Choice.SWITCH,
            "With realism on, richer cities give more recruits, and no side recruits where the enemy began. Railroads"
                    + " carry more as a side holds more cities, and there are no ironclads before March 1862.");
    public static final Property<Integer> HISTORY = option(
            OPTIONS__HISTORY,
            Choice.SWITCH,
            "The game's History option. In version 1.7 it keeps a record of battles and events, in the file cws.his.");
    public static final Property<Integer> AGGRESSION = option(
            OPTIONS__AGGRESSION,
            Choice.counting(0, "passive", "timid", "cautious", "normal", "bold", "reckless"),
            "How readily the computer attacks.");

    public static final Section OPTIONS = new Section(
                    "options",
                    "The settings that a game starts with; the player can change them.",
                    SIDE,
                    GRAPHICS,
                    SOUND,
                    BALANCE,
                    PLAYERS,
                    DELAY,
                    EVENTS,
                    JANUARY,
                    REALISM,
                    HISTORY,
                    AGGRESSION)
            .printed(PrintHint.COMPACT, PrintHint.DISPENSABLE);

    private OptionsSchema() {}

    private static Property<Integer> option(EAttribute feature, Choice choice, String help) {
        return SixteenBitNumbers.property(feature, choice, help).onlyChoices(ScenarioCodes.UNUSUAL_VALUE, NOT_IN_MENU);
    }
}
