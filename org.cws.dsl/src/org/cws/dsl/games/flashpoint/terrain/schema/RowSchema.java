package org.cws.dsl.games.flashpoint.terrain.schema;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.schema.Alternatives;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Decimal;
import org.cws.dsl.schema.FlagType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes the rows of the workbook. Each kind of row has properties of its own, with examples that suit it. */
public final class RowSchema {
    public static final String COLOR = "color";
    public static final String MATCHES = "matches";
    public static final String TOLERANCE = "tolerance";

    private static final String SCALE = " The scale is not established: follow the scanner's own workbook.";
    private static final String PAINT =
            "The colour that you paint. With ranges in it, the scanner matches exactly those, and the paint is their midpoint.";

    public static final Property<Boolean> WET =
            new Property<>("wet", FlagType.TYPE, "It is water. Amphibious vehicles can swim a wet obstacle.");
    public static final Property<Boolean> DRY = new Property<>(
            "dry", FlagType.TYPE, "It is not water. Amphibious vehicles gain nothing at a dry obstacle.");
    static final Alternatives WET_OR_DRY = new Alternatives(List.of(WET), List.of(DRY));

    public static final Property<String> DESCRIPTION = new Property<>(
                    Literals.ROW__DESCRIPTION, QuotedText.TYPE, "A note for those who read the workbook.")
            .typically("What it is")
            .printed(PrintHint.OWN_LINE);

    public static final Property<Cell> CONTENT =
            new Property<>("content", CellType.TYPE, "What the cell holds.").with(Trait.IMPLICIT, Trait.IN_HEADING);
    public static final Section CELL = new Section(
                    "cell",
                    "Fills the row's cell under a header of the layout, for columns that the language has no word for.",
                    CONTENT)
            .with(Trait.NAMED, Trait.BODY_OPTIONAL, Trait.WHOLE);

    public static final Section IN_HEX = companion(
            "in hex",
            "Writes a hex row in the same colour, so that it also counts towards what fills a hex.",
            weight("1", "0.1"));
    public static final Section IGNORED_IN_HEX = companion(
            "ignored in hex",
            "Keeps its pixels from counting as unpainted ground, by a hex row 'Ignore ...' in the same colour with "
                    + "weight 0.",
            weight("0", "0"));

    public static final Section HEX = row(
            "hex",
            "What fills a hex. 'color otherwise' makes it the row for every other colour, such as ground that is not "
                    + "painted.",
            colour().required(single(0xBEC1A0)),
            measures("60", "4", "The height of its trees or buildings."));
    public static final Section ROAD = row(
            "road",
            "A link across a hex side. Units on it move by its mobility instead of the hex's.",
            colour().required(single(0xC8783C)),
            measures("90", "0", "Its height, which has no known effect."),
            IN_HEX,
            IGNORED_IN_HEX);
    public static final Section SLOPE = row(
            "slope",
            "The step between two hexes that vehicles cannot climb. A set has one.",
            colour().orElse(WrittenColour.of(ColourRange.ALL)),
            measures("0", "100", "The difference in altitude that closes a hex side to vehicles."));
    public static final Section EDGE = row(
            "edge",
            "An obstacle along a hex side, wet or dry. With mobility 0 it needs a bridge; above 0 it costs time.",
            colour().required(single(0x3C96C8)),
            measures("50", "0", "Its height, which has no known effect."),
            IN_HEX,
            IGNORED_IN_HEX);

    public static final Section LEVEL = level();
    public static final Section OTHERWISE = element(
                    "otherwise",
                    "The row for every colour that no level has. Give it a low weight.",
                    List.of(weight("1", "0.02").with(Trait.IN_HEADING)),
                    levelMeasures())
            .mergedBy(WET_OR_DRY);

    private RowSchema() {}

    /** The property of a kind of row that has a keyword. */
    @SuppressWarnings("unchecked") // A keyword takes the same type of value in every kind of row.
    public static <T> Property<T> property(Section row, String keyword) {
        return (Property<T>) row.member(keyword)
                .or(() -> row.implicit().filter(member -> member.keyword().equals(keyword)))
                .orElseThrow();
    }

    static Property<Integer> tolerance(String help) {
        return new Property<>(TOLERANCE, Amount.PLAIN, help)
                .typically(1)
                .within(0, RowColour.WIDEST_TOLERANCE, "a row that takes every colour is written with 'otherwise'");
    }

    private static Section row(
            String keyword, String help, Property<WrittenColour> colour, List<Member> measures, Section... companions) {
        Property<Integer> tolerance = tolerance("How far a pixel's red, green and blue may each be from the colour.")
                .orElse(RowColour.USUAL_TOLERANCE);
        Property<WrittenColour> matches = matches(colour);
        List<Member> values = new ArrayList<>(measures);
        values.add(weight("1", "1"));
        return element(keyword, help, List.of(colour, tolerance, matches), values, companions)
                .mergedBy(new RowMerging(colour, matches, tolerance));
    }

    private static Section level() {
        Property<WrittenColour> colour = colour().required(single(0xA4AF6A)).with(Trait.IMPLICIT, Trait.IN_HEADING);
        Property<WrittenColour> matches = matches(colour).with(Trait.IN_HEADING);
        Property<Integer> tolerance =
                tolerance("How far a pixel's red, green and blue may each be from the colour. Without it, that of the "
                        + "elevations holds.");
        return element(
                        "level",
                        "One height level, lowest first. A hex takes its commonest elevation colour.",
                        List.of(colour, matches, weight("1", "1").with(Trait.IN_HEADING), tolerance),
                        levelMeasures())
                .mergedBy(new RowMerging(colour, matches, tolerance));
    }

    private static Section companion(String keyword, String help, Property<BigDecimal> weight) {
        List<Member> members = new ArrayList<>(measures("90", "0", "The height of its features."));
        members.addAll(List.of(weight, DESCRIPTION, CELL));
        return new Section(keyword, help, members)
                .with(Trait.LABELLED, Trait.BODY_OPTIONAL)
                .printed(PrintHint.COMPACT)
                .mergedBy(WET_OR_DRY);
    }

    private static Section element(
            String keyword, String help, List<Member> first, List<Member> values, Section... companions) {
        List<Member> members = new ArrayList<>(first);
        members.addAll(values);
        members.addAll(List.of(DESCRIPTION, CELL));
        members.addAll(List.of(companions));
        return new Section(keyword, help, members)
                .with(Trait.NAMED, Trait.LABELLED, Trait.KNOWN_BY_LABEL, Trait.BODY_OPTIONAL)
                .printed(PrintHint.COMPACT);
    }

    private static List<Member> levelMeasures() {
        return measures(
                "100", "0", "Its height cell. The altitude in the QGIS style comes from base and step instead.");
    }

    private static List<Member> measures(String mobility, String height, String heightHelp) {
        return List.of(
                rating(ColumnMeaning.VISIBILITY, "40", "Its effect on line of sight."),
                rating(ColumnMeaning.COVER, "15", "Its protection from fire."),
                rating(ColumnMeaning.MOBILITY, mobility, "The ease of movement."),
                measure(ColumnMeaning.HEIGHT, "m", height, heightHelp),
                WET,
                DRY);
    }

    private static Property<BigDecimal> weight(String usual, String typical) {
        return measure(
                        ColumnMeaning.WEIGHT,
                        "",
                        typical,
                        "How much each of its pixels counts in a scan. The real rows have 0 to 20.")
                .orElse(new BigDecimal(usual));
    }

    private static Property<BigDecimal> rating(ColumnMeaning meaning, String typical, String help) {
        return measure(meaning, "", typical, help + SCALE).with(Trait.SMALL);
    }

    private static Property<BigDecimal> measure(ColumnMeaning meaning, String unit, String typical, String help) {
        return new Property<>(Rows.feature(meaning), new Decimal(unit), help).typically(new BigDecimal(typical));
    }

    private static Property<WrittenColour> colour() {
        return new Property<>(COLOR, ColourType.TYPE, PAINT).with(Trait.REMARK);
    }

    private static Property<WrittenColour> matches(Property<WrittenColour> colour) {
        return new Property<>(
                        MATCHES,
                        ColourType.TYPE,
                        "The exact ranges that the scanner matches, where they are not centred on the colour that you paint.")
                .typically(WrittenColour.of(
                        ColourRange.around(colour.example().range().midpoint(), 1)));
    }

    private static WrittenColour single(int rgb) {
        return WrittenColour.of(Rgb.unpacked(rgb));
    }

    /** Whether a member is the colour of some kind of row. */
    public static boolean isPaint(Member member) {
        return member instanceof Property<?> && COLOR.equals(member.keyword());
    }
}
