package org.cws.dsl.games.battleground.table.schema;

import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.PARAMETER_TABLE__EXTRA;

import java.nio.charset.Charset;
import java.util.List;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Game;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.WordChoiceType;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;

/** Describes a parameter table as a whole. */
public final class PdtSchema {
    /** A block that a table has once and that holds only single values, and the feature that holds its object. */
    public record Block(Section section, EReference feature) {
        public EObject in(ParameterTable table) {
            return (EObject) table.eGet(feature);
        }
    }

    public static final String FILE_NAME = "main.pdt";
    public static final Charset CODE_PAGE = DecodedText.WINDOWS_1252;

    public static final Property<Game> GAME = new Property<>(
                    "for",
                    WordChoiceType.of(Game.VALUES),
                    "The game: Battleground Waterloo (BGW), Prelude to Waterloo (PTW) or Napoleon in Russia (NIR). "
                            + "It decides the nations, the version and which optional values the table needs.")
            .required(Game.NIR)
            .with(Trait.IN_HEADING, Trait.NOT_IN_BODY)
            .boundTo(Literals.PARAMETER_TABLE__GAME);
    public static final Property<Integer> VERSION = new Property<>(
                    Literals.PARAMETER_TABLE__VERSION,
                    Amount.PLAIN,
                    "The file's version, where it is not the game's usual one: 1 for BGW, 2 for NIR, and for PTW an assumed 1.")
            .within(
                    1,
                    Games.LATEST_VERSION,
                    "later versions belong to later games, whose files are laid out differently")
            .typically(2)
            .printed(PrintHint.INTERNAL);
    public static final Property<String> TITLE = new Property<>(
                    Literals.PARAMETER_TABLE__TITLE, QuotedText.TYPE, "The table's name, on one line of the file.")
            .required("The Battle of Borodino");
    public static final Property<Integer> FIRST = new Property<>(
                    Literals.PARAMETER_TABLE__FIRST,
                    Choice.counting(0, "french", "allied").or("russian", 1),
                    "The side that moves first in each turn. 'allied' and 'russian' both mean the enemies of France.")
            .onlyChoices(LanguageCodes.OUT_OF_RANGE, "a battle has two sides")
            .required(0);
    public static final Property<String> EXTRA = new Property<>(
                    "extra",
                    QuotedText.TYPE,
                    "A line to write after the last known one, as import found it. A variant's lines replace the "
                            + "inherited ones.")
            .with(Trait.REPEATABLE)
            .printed(PrintHint.OWN_LINE, PrintHint.INTERNAL);

    public static final Section UNKNOWN = new Section(
                    "unknown",
                    "The values whose meaning nobody has published. Their defaults are those of the club's listing.",
                    unknown(
                            Literals.UNKNOWN_VALUES__FIRE_MODIFIER,
                            "the value after the enfilade and cavalry modifiers"),
                    unknown(Literals.UNKNOWN_VALUES__FIRST, "the first value on the line after the heights"),
                    unknown(Literals.UNKNOWN_VALUES__SECOND, "the second value on the line after the heights"),
                    unknown(Literals.UNKNOWN_VALUES__THIRD, "the third value on the line after the heights"))
            .printed(PrintHint.COMPACT, PrintHint.DISPENSABLE, PrintHint.INTERNAL);

    public static final Section PDT = new Section(
                    "pdt",
                    "The rules of a Battleground game: time, stacking, movement and combat. It builds main.pdt.",
                    GAME,
                    VERSION,
                    TITLE,
                    FIRST,
                    TimeSchema.DAYLIGHT,
                    TimeSchema.TURNS,
                    TimeSchema.RETIME,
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
            .called("parameter table")
            .with(Trait.NAMED)
            .mergedBy(new TableMerging());

    /** Each object that a table holds singly has the block of its name. */
    public static final List<Block> BLOCKS = Literals.PARAMETER_TABLE.getEAllContainments().stream()
            .filter(feature -> !feature.isMany())
            .map(feature ->
                    new Block((Section) PDT.member(Property.keywordOf(feature)).orElseThrow(), feature))
            .toList();

    private PdtSchema() {}

    /** The extra lines of a table, each with its place. */
    public static List<Sourced<String>> extraLines(ParameterTable table) {
        return Origins.each(table, PARAMETER_TABLE__EXTRA);
    }

    private static Property<Integer> unknown(EAttribute feature, String place) {
        return TableNumbers.signed(feature, Amount.PLAIN, "Meaning unknown: " + place + ".");
    }
}
