package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.table.values.Game;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes a parameter table as a whole. */
public final class PdtSchema {
    public static final Property<Game> GAME = new Property<>(
                    "for",
                    new WordChoiceType<>(List.of(Game.values()), Game::name),
                    "The game: Battleground Waterloo (BGW), Prelude to Waterloo (PTW) or Napoleon in Russia (NIR). It decides the nations, the version and the optional fields.")
            .required(Game.NIR)
            .onlyInHeading();
    public static final Property<Integer> VERSION = new Property<>(
                    "version",
                    Amount.PLAIN,
                    "The file's version, where it is not the game's usual one: 1 for BGW, 2 for NIR, and for PTW an assumed 1.")
            .within(
                    LanguageCodes.OUT_OF_RANGE,
                    1,
                    Game.LATEST_VERSION,
                    "later versions belong to the successor engines, whose files are laid out differently")
            .typically(2);
    public static final Property<String> TITLE = new Property<>(
                    "title", QuotedText.TYPE, "The table's name, on one line of the file.")
            .required("The Battle of Borodino");
    public static final Property<Integer> FIRST = new Property<>(
                    "first",
                    Choice.counting(0, "french", "allied").or("russian", 1),
                    "The side that moves first in each turn. 'allied' and 'russian' both mean the enemies of France.")
            .onlyChoices(LanguageCodes.OUT_OF_RANGE, "a battle has two sides")
            .required(0);
    public static final Property<String> EXTRA = new Property<>(
                    "extra",
                    QuotedText.TYPE,
                    "A line to write after the last known record, as import found it. A variant's lines replace the inherited ones.")
            .with(Trait.REPEATABLE)
            .printed(PrintHint.OWN_LINE);

    public static final Property<Integer> UNKNOWN_MODIFIER =
            unknown("fire_modifier", "the value after the enfilade and cavalry modifiers", 10);

    /** The line after the heights. */
    public static final List<Property<Integer>> UNKNOWN_LINE = List.of(
            unknown("first", "the first value on the line after the heights", 6),
            unknown("second", "the second value on the line after the heights", 1),
            unknown("third", "the third value on the line after the heights", -1));

    public static final Section UNKNOWN = new Section(
                    "unknown",
                    "The values whose meaning nobody has published. Their defaults are those of the club's listing.",
                    Stream.concat(Stream.of(UNKNOWN_MODIFIER), UNKNOWN_LINE.stream())
                            .toList())
            .printed(PrintHint.COMPACT, PrintHint.DISPENSABLE);

    public static final Section PDT = new Section(
                    "pdt",
                    "The rules of a Battleground game: time, stacking, movement and combat. It generates main.pdt.",
                    GAME,
                    VERSION,
                    TITLE,
                    FIRST,
                    TimeSchema.DAYLIGHT,
                    TimeSchema.TURNS,
                    UnitSchema.STACKING,
                    UnitSchema.DETACHMENTS,
                    UnitSchema.EXTENDED_LINE,
                    TimeSchema.FATIGUE,
                    NationSchema.CHANCE_BASE,
                    NationSchema.NATION,
                    UnitSchema.ALLOWANCE,
                    UnitSchema.TURNING,
                    UnitSchema.ABOUT_FACE,
                    UnitSchema.REARWARD,
                    CostSchema.TERRAIN,
                    CostSchema.HEXSIDES,
                    ScaleSchema.SCALE,
                    UnitSchema.UNIT_HEIGHT,
                    CombatSchema.WEAPON,
                    CombatSchema.FIRE_TABLE,
                    CombatSchema.FIRE_MODIFIERS,
                    CombatSchema.MELEE_TABLE,
                    CombatSchema.GOLDEN_MORALE,
                    UNKNOWN,
                    LayoutSchema.LAYOUT,
                    EXTRA)
            .with(Trait.NAMED)
            .mergedBy(new TableMerging());

    /** The blocks that a table has once, and that hold only single values. */
    public static final List<Section> BLOCKS = PDT.members().stream()
            .filter(member -> member instanceof Section && !member.is(Trait.NAMED) && !member.is(PrintHint.TABLE))
            .map(Section.class::cast)
            .toList();

    private static final Map<Member, Section> OWNERS = BLOCKS.stream()
            .flatMap(block -> block.members().stream().map(member -> Map.entry(member, block)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private PdtSchema() {}

    /** The one of {@link #BLOCKS} that a property stands in, or else the table itself. */
    public static Section blockOf(Property<?> property) {
        return OWNERS.getOrDefault(property, PDT);
    }

    private static Property<Integer> unknown(String keyword, String place, int listed) {
        return TableNumbers.signed(keyword, Amount.PLAIN, "Meaning unknown: " + place + ".")
                .orElse(listed);
    }
}
