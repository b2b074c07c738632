package org.cws.dsl.games.civilwar.scenario.schema;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__EXPERIENCE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__STRENGTH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__SUPPLY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__RATING;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CASH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CASUALTIES;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__RAILROAD;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__WINS;

import java.util.List;
import java.util.Locale;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.FlagType;
import org.cws.dsl.schema.NameListType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes a side, with its roster, armies and fleet. */
public final class SideSchema {
    public static final int ROSTER_SIZE = 20;
    public static final int MOST_SHIPS = 13;
    public static final int MOST_SHIPS_BUILT = 10;
    /** What a side keeps from one turn to the next. */
    public static final int MOST_CASH = 19_999;

    /** Where a fleet is that lies at no city. */
    public static final String SEA = "sea";

    /** The number that stands for it in the file. */
    public static final int AT_SEA = 99;

    public static final Amount MEN = new Amount("men", 100);
    private static final NameListType ONE_CITY = new NameListType("city", "the name of a city", List.of());

    public static final Property<Integer> RATING = SixteenBitNumbers.from(
                    1,
                    "joining his army with another deletes it",
                    COMMANDER__RATING,
                    Amount.PLAIN,
                    "Adds to his army's combat score, makes it move earlier, and limits how far drill can raise its"
                            + " experience.")
            .required(5)
            .with(Trait.IN_HEADING, Trait.IMPLICIT)
            .within(ScenarioCodes.UNUSUAL_VALUE, 1, 10, "the best of the game's own commanders have 10");
    public static final Section COMMANDER = new Section(
                    "commander",
                    "A name, a label if the game should show another text, and a rating. New armies take the"
                            + " commanders in order.",
                    RATING)
            .with(Trait.NAMED, Trait.LABELLED, Trait.KNOWN_BY_LABEL, Trait.IMPLICIT, Trait.BODY_OPTIONAL)
            .printed(PrintHint.ALIGNED);
    public static final Section ROSTER =
            new Section("roster", "The commanders of one side, for scenarios to share.", COMMANDER).with(Trait.NAMED);
    public static final Section COMMANDERS = new Section(
                    "commanders",
                    "The side's 20 commanders: the name of a roster, changes to it in braces, or both.",
                    COMMANDER)
            .with(Trait.REQUIRED)
            .including(ROSTER);

    public static final Property<List<Literal>> ARMY_AT = new Property<>(
                    "at", ONE_CITY, "The city where the army starts. Armies of one side may share it.")
            .required(List.of(Literal.word("Washington")))
            .with(Trait.IN_HEADING, Trait.NOT_IN_BODY);
    public static final Property<Integer> STRENGTH = SixteenBitNumbers.from(
                    1,
                    "an army without men fights a battle that never ends",
                    ARMY__STRENGTH,
                    MEN,
                    "The size of the army.")
            .required(200)
            .with(Trait.IMPLICIT)
            .within(
                    ScenarioCodes.UNUSUAL_VALUE,
                    1,
                    1250,
                    "the game's Join order refuses to make an army larger than that");
    public static final Property<Integer> EXPERIENCE = SixteenBitNumbers.property(
                    ARMY__EXPERIENCE, Amount.PLAIN, "How seasoned the army is; drill and victories raise it.")
            .typically(1)
            .within(ScenarioCodes.UNUSUAL_VALUE, 0, 10, "in play, experience runs from 0 to 10");
    public static final Property<Integer> SUPPLY = SixteenBitNumbers.property(
                    ARMY__SUPPLY, Amount.PLAIN, "How well stocked the army is.")
            .required(5)
            .within(ScenarioCodes.UNUSUAL_VALUE, 0, 10, "in play, supply runs from 0 to 10");
    public static final Section ARMY = new Section(
                    "army",
                    "An army that is on the map at the start, named by its commander.",
                    ARMY_AT,
                    STRENGTH,
                    EXPERIENCE,
                    SUPPLY)
            .namedAfter(COMMANDER.keyword(), ScenarioCodes.TWO_ARMIES)
            .with(Trait.BODY_OPTIONAL)
            .printed(PrintHint.COMPACT);
    public static final Property<Boolean> ALL_ARMIES = new Property<>(
                    "all armies",
                    FlagType.TYPE,
                    "In a variant, 'remove all armies' drops those that the side inherits. The block's own armies"
                            + " start afresh.")
            .with(Trait.OPERATION)
            .printed(PrintHint.OWN_LINE);

    public static final Property<List<Literal>> FLEET_AT = new Property<>(
                    "at",
                    new NameListType("city", "the name of a port, or sea", List.of(SEA)),
                    "The port where the fleet starts.")
            .required(List.of(Literal.word("Norfolk")))
            .with(Trait.IN_HEADING);
    public static final Property<Integer> IRONCLAD =
            ships("ironclad", "The number of ironclads. With realism on and a start before 1862, they become wooden.");
    public static final Property<Integer> WOODEN =
            ships("wooden", "The number of wooden ships, which fight and sink first.");
    public static final Property<String> SHIPS = new Property<>(
                    "ships",
                    QuotedText.TYPE,
                    "The fleet letter by letter, for an unusual order: I is an ironclad, W a wooden ship, and the last"
                            + " fights first.")
            .typically("WIW");
    public static final Section FLEET = new Section(
                    "fleet", "The side's only fleet.", FLEET_AT, IRONCLAD, WOODEN, SHIPS)
            .with(Trait.BODY_OPTIONAL)
            .printed(PrintHint.COMPACT)
            .mergedBy(new ShipChanges());

    public static final Property<List<Literal>> CAPITAL = new Property<>(
                    "capital",
                    new NameListType("city", "the name of a city, or none", List.of(MapSchema.NONE)),
                    "The capital, which yields 100 a turn besides its income, unless tuning changes capital_income.")
            .typically(List.of(Literal.word("Washington")));
    public static final Property<Integer> CASH = SixteenBitNumbers.property(
                    SIDE__CASH,
                    Amount.PLAIN,
                    "The treasury, to which the game adds one turn's income and up to 50 before play starts.")
            .required(100)
            .within(ScenarioCodes.UNUSUAL_VALUE, 0, MOST_CASH, "each turn the game brings cash back into this range");
    public static final Property<Integer> WINS = SixteenBitNumbers.property(
            SIDE__WINS,
            Amount.PLAIN,
            "Battles won in earlier games: a running total that the game carries from one game to the next.");
    public static final Property<Integer> CASUALTIES = new Property<>(
            SIDE__CASUALTIES,
            MEN,
            "Men lost in earlier games: a running total that the game carries from one game to the next.");

    private SideSchema() {}

    public static Property<Integer> railroad(int usual) {
        return SixteenBitNumbers.property(
                        SIDE__RAILROAD,
                        MEN,
                        "How many men the side can move by rail. With realism on it follows the cities held, from half"
                                + " to double.")
                .orElse(usual)
                .within(
                        ScenarioCodes.UNUSUAL_VALUE,
                        0,
                        Short.MAX_VALUE / 2,
                        "the game may double what the railroad carries, and cannot count that high");
    }

    public static Section side(String title, Property<Integer> railroad) {
        return new Section(
                        title.toLowerCase(Locale.ROOT),
                        "What the " + title + " side starts with. A label in quotes renames it in the game's messages.",
                        COMMANDERS,
                        CAPITAL,
                        CASH,
                        railroad,
                        WINS,
                        CASUALTIES,
                        ALL_ARMIES,
                        ARMY,
                        FLEET)
                .with(Trait.REQUIRED, Trait.LABELLED, Trait.BODY_OPTIONAL)
                .mergedBy(new ArmyClearing());
    }

    private static Property<Integer> ships(String keyword, String help) {
        return new Property<>(keyword, Amount.PLAIN, help)
                .orElse(0)
                .typically(1)
                .within(ScenarioCodes.TOO_MANY_SHIPS, 0, MOST_SHIPS, "the game crashes when a larger fleet fights");
    }
}
