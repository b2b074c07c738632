package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Factor;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.FlagType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Describes the special events of Civil War Strategy 1.7. */
public final class EventSchema {
    /** Each side's word, by its number in the file. */
    public static final Choice SIDES = Choice.counting(1, "union", "rebel");

    public static final Choice REDRAWS = Choice.counting(1, "fleets", "map");

    private static final int LAST_YEAR_OF_ALL = 9999;

    public static final Property<String> NOTE = new Property<>(
                    "note",
                    QuotedText.TYPE,
                    "A remark, which goes into EVENTS.DAT as a comment. Players do not see it.")
            .typically("A remark")
            .with(Trait.REPEATABLE, Trait.REMARK)
            .printed(PrintHint.OWN_LINE);

    public static final Property<Boolean> ANNOUNCEMENT = new Property<>(
            Literals.EVENT__ANNOUNCEMENT,
            FlagType.TYPE,
            "The event is tried at the start of each turn, even with random events off, and shows on the bottom line."
                    + " If it has a text, no other event happens in that turn.");

    public static final Property<Integer> FAVORS = side(
                    "favors",
                    "The side whose list holds the event, and which gets its effect. Only an announcement can do"
                            + " without.")
            .boundTo(Literals.EVENT__FAVORS);

    public static final Property<Integer> FOR = side(
                    "for", "The side that gets the effect, if it is not the one that the event favors.")
            .boundTo(Literals.EVENT__BENEFICIARY);

    public static final Property<Boolean> UNLISTED = new Property<>(
            Literals.EVENT__UNLISTED,
            FlagType.TYPE,
            "The event is never tried by itself. Only another's 'instead' or 'then' leads to it.");

    public static final Property<BigDecimal> CHANCE = new Property<>(
                    "chance",
                    Measure.SHARE,
                    "How often the event is taken when the game comes to it in its list. Left out, it always is.")
            .typically(new BigDecimal("0.25"));

    public static final Property<Boolean> ONCE = new Property<>(
            "once", FlagType.TYPE, "The event is passed over when it has happened in this game already.");

    public static final Property<List<Condition>> IF = new Property<>(
                    "if",
                    ConditionsType.TYPE,
                    "The conditions that must all be met for the event: tests of the year, the month, the favored"
                            + " side's cities, realism, or a roll of the dice.")
            .printed(PrintHint.OWN_LINE);

    public static final Property<String> TEXT = new Property<>(
                    "text",
                    QuotedText.TYPE,
                    "The message; of several, the game picks one by chance. {city} is the city of a riot, and {army}"
                            + " the commander who is reinforced. Without a text the event is silent, and the game goes on"
                            + " down the list.")
            .typically("Something happens")
            .with(Trait.REPEATABLE)
            .printed(PrintHint.OWN_LINE);

    public static final Property<String> OUTCOME = new Property<>(
                    Literals.EVENT__OUTCOME, QuotedText.TYPE, "The second message of a riot, which stands in a box.")
            .typically("{city} turns neutral")
            .printed(PrintHint.OWN_LINE);

    public static final Property<Replacement> INSTEAD = new Property<>(
                    "instead",
                    ReplacementType.TYPE,
                    "Another event, which takes this one's place if these conditions are met too. Its own conditions"
                            + " do not count.")
            .printed(PrintHint.OWN_LINE);

    public static final Property<String> THEN = new Property<>(
                    "then",
                    EventNameType.TYPE,
                    "Another event, whose effect and first text follow this one's. Its own conditions do not count.")
            .printed(PrintHint.OWN_LINE);

    public static final Property<Integer> REDRAW = new Property<>(
                    Literals.EVENT__REDRAW, REDRAWS, "What the game paints afresh after the message.")
            .onlyChoices(LanguageCodes.OUT_OF_RANGE, EventCodes.REFUSED);

    public static final Section EVENT = new Section(
                    "event",
                    "Something that may happen in a turn. Saved games know it by its label, or else by its name.",
                    Stream.<List<? extends Member>>of(
                                    List.of(NOTE, ANNOUNCEMENT, FAVORS, FOR, UNLISTED, CHANCE, ONCE, IF),
                                    Stream.of(Effect.values())
                                            .flatMap(effect -> effect.properties().stream())
                                            .toList(),
                                    List.of(TEXT, OUTCOME, INSTEAD, THEN, REDRAW))
                            .<Member>flatMap(List::stream)
                            .toList())
            .with(Trait.NAMED, Trait.LABELLED, Trait.KNOWN_BY_LABEL, Trait.BODY_OPTIONAL)
            .mistaking("write the effect by itself, as in: cash 100", "effect")
            .mistaking("conditions follow 'if', and 'announcement' puts an event ahead of the random ones", "when")
            .mistaking("write unlisted, or leave it out", "listed")
            .mistaking("the game wants all conditions met; for either of two, write two events", "or")
            .mistaking("an event's own chance is one percentage; factors go in the chance above the events", "x")
            .mistaking("no event can name a city; riot turns a random one neutral", "city")
            .mistaking(
                    "write enemy_points, enemy_points_shrink or enemy_armies_shrink, as in: enemy_armies_shrink 10%",
                    "enemy")
            .mergedBy(new OneEffect());

    public static final Property<String> BANNER = new Property<>(
                    Literals.EVENT_TABLE__BANNER,
                    QuotedText.TYPE,
                    "What the bottom line shows ahead of an event's message. It may be empty.")
            .required("NEWS FROM THE WAR");

    public static final Property<List<Factor>> TURN_CHANCE = new Property<>(
                    Literals.EVENT_TABLE__CHANCE,
                    FormulaType.TYPE,
                    "How often a turn has a random event. Multiply up to six factors with 'x': numbers, 'weight',"
                            + " 'year', 'years since 1860', 'balance' and 'balance above 2'. The balance is the game's"
                            + " setting, 1 to 5. The weight is the balance for a Rebel player, and otherwise 6 less the"
                            + " balance.")
            .with(Trait.REQUIRED);

    public static final Property<BigDecimal> EXTRA_CHANCE = new Property<>(
                    Literals.EVENT_TABLE__EXTRA_CHANCE,
                    Measure.SHARE,
                    "What is added to the chance, once its factors are multiplied.")
            .typically(new BigDecimal("0.05"));

    public static final Property<BigDecimal> HIGHEST_CHANCE = new Property<>(
                    Literals.EVENT_TABLE__HIGHEST_CHANCE,
                    Measure.SHARE,
                    "The highest that the chance of a random event can be.")
            .typically(new BigDecimal("0.9"));

    public static final Property<Integer> FIRST_YEAR = year(Literals.EVENT_TABLE__FIRST_YEAR, "first", 1861);
    public static final Property<Integer> LAST_YEAR = year(Literals.EVENT_TABLE__LAST_YEAR, "last", 1865);

    public static final Section EVENTS = new Section(
                    "events",
                    "The special events of Civil War Strategy 1.7, which all its scenarios share. It builds"
                            + " EVENTS.DAT.",
                    NOTE,
                    BANNER,
                    TURN_CHANCE,
                    EXTRA_CHANCE,
                    HIGHEST_CHANCE,
                    FIRST_YEAR,
                    LAST_YEAR,
                    EVENT)
            .called("event table")
            .with(Trait.NAMED);

    private EventSchema() {}

    private static Property<Integer> side(String keyword, String help) {
        return new Property<>(keyword, SIDES, help).onlyChoices(EventCodes.UNKNOWN_SIDE, EventCodes.REFUSED);
    }

    private static Property<Integer> year(EStructuralFeature feature, String which, int typical) {
        return new Property<>(
                        feature,
                        Amount.PLAIN,
                        "The " + which
                                + " year of the scenarios that the events are for. The game never sees it: it is for"
                                + " the checks and the preview.")
                .within(1, LAST_YEAR_OF_ALL, "")
                .typically(typical)
                .with(Trait.REMARK);
    }
}
