package org.cws.dsl.games.civilwar.scenario.schema;

import java.math.BigDecimal;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.Decimal;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.PrintHint;

/** Describes the settings in CWS.CFG, which the player can change in the game. */
public final class OptionsSchema {
    private static final String NOT_IN_MENU = "the game's menu has no such setting";

    public static final Property<Integer> SIDE = new Property<>(
                    "side", Choice.counting(1, "union", "rebel"), "The side that the player commands.")
            .orElse(1)
            .within(
                    LanguageCodes.OUT_OF_RANGE,
                    0,
                    2,
                    "the game uses the side as an index everywhere, and corrupts its memory")
            .onlyChoices(ScenarioCodes.UNUSUAL_VALUE, "the game gives the player the Union");
    public static final Property<Integer> GRAPHICS = option(
            "graphics",
            Choice.counting(0, "off", "roads", "names", "battles"),
            3,
            "What is drawn: roads, also city names, or also battle pictures.");
    public static final Property<Integer> SOUND = option(
            "sound", Choice.counting(0, "off", "effects", "music"), 2, "Silence, sound effects, or effects and music.");
    public static final Property<Integer> BALANCE = option(
            "balance",
            Choice.counting(1, "strong_rebel", "rebel", "even", "union", "strong_union"),
            3,
            "The side that the game favours. A favoured computer side starts with 400 or 500 more cash. A computer Union also gets 120 a turn for each step from 1 to 5, or 84 with realism on.");
    public static final Property<Integer> PLAYERS = SixteenBitNumbers.property(
                    "players",
                    Amount.PLAIN,
                    "One player against the computer, or two at one machine. Going by their source, early builds of version 1.7 have no events with two players.")
            .orElse(1)
            .within(ScenarioCodes.UNUSUAL_VALUE, 1, 2, "the game takes any other number as 1");
    public static final Property<BigDecimal> DELAY = new Property<>(
                    "delay", new Decimal("s"), "How many seconds a message stays. The menu offers 1, 2, 3 and 8.")
            .orElse(BigDecimal.ONE);
    public static final Property<Integer> EVENTS = option(
            "events",
            Choice.counting(0, "off").or("union", 3).or("neutral", 5).or("rebel", 7),
            7,
            "Whom random events favour. Each new game overwrites this, so it counts only after Vary Start or loading a game. Going by their source, late builds of version 1.7 do keep 'off'.");
    public static final Property<Integer> JANUARY =
            option("january", Choice.SWITCH, 1, "Whether armies may campaign in January.");
    public static final Property<Integer> REALISM = option(
            "realism",
            Choice.SWITCH,
            1,
            "Ties recruits to a city's income and first owner, and rail capacity to the cities held, and allows no ironclads before March 1862.");
    public static final Property<Integer> HISTORY = option("history", Choice.SWITCH, 0, "The game's history switch.");
    public static final Property<Integer> AGGRESSION = option(
            "aggression",
            Choice.counting(0, "passive", "timid", "cautious", "normal", "bold", "reckless"),
            3,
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

    private static Property<Integer> option(String keyword, Choice choice, int usual, String help) {
        return SixteenBitNumbers.property(keyword, choice, help)
                .orElse(usual)
                .onlyChoices(ScenarioCodes.UNUSUAL_VALUE, NOT_IN_MENU);
    }
}
