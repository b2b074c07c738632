package org.cws.dsl.games.battleground.table.files;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Daylight;
import org.cws.dsl.games.battleground.model.ExtendedLine;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.GroundRow;
import org.cws.dsl.games.battleground.model.Nation;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.Games;
import org.cws.dsl.games.battleground.table.schema.Grounds;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.schema.Property;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** The lines of a main.pdt that hold a fixed list of numbers, in the order that both reader and generator follow. */
record FieldOrder(ParameterTable table) {
    /** A number in the file, by the object and feature that hold it. */
    record Field(EObject holder, EStructuralFeature feature) {
        /** Whether the model counts men where the file counts strength points. */
        boolean countsMen() {
            return UnitSchema.STRENGTHS.stream().anyMatch(men -> men.feature() == feature);
        }
    }

    /** Its title completes "the line should hold ...". */
    record Line(String title, List<Field> fields) {}

    static final List<EAttribute> STACKING = List.of(
            Literals.STACKING__INFANTRY,
            Literals.STACKING__ARTILLERY,
            Literals.STACKING__CAVALRY,
            Literals.STACKING__UNITS,
            Literals.STACKING__ARTILLERY_COUNTS,
            Literals.STACKING__CAVALRY_COUNTS,
            Literals.STACKING__INCREMENT);
    static final List<EAttribute> FATIGUE = List.of(
            Literals.FATIGUE__FIRE,
            Literals.FATIGUE__LOSS,
            Literals.FATIGUE__MELEE,
            Literals.FATIGUE__MAXIMUM,
            Literals.FATIGUE__DAY,
            Literals.FATIGUE__NIGHT);

    List<Line> clock() {
        Daylight day = table.getDaylight();
        return List.of(
                line("the side that moves first", of(table, Literals.PARAMETER_TABLE__FIRST)),
                line(
                        "dawn, dusk and twilight",
                        each(
                                Stream.of(day.getDawn(), day.getDusk()),
                                Literals.TIME_OF_DAY__HOUR,
                                Literals.TIME_OF_DAY__MINUTE),
                        of(day, Literals.DAYLIGHT__TWILIGHT, Literals.DAYLIGHT__VISIBILITY)),
                line("the turn lengths", of(table.getTurns(), Literals.TURNS__DAY, Literals.TURNS__NIGHT)));
    }

    List<Line> strengths() {
        return List.of(line("the stacking limits", of(table.getStacking(), STACKING)), formations());
    }

    Line formations() {
        ExtendedLine extended = table.getExtendedLine();
        return line(
                "the detachments and extended line of version " + table.getVersion(),
                of(table.getDetachments(), Literals.DETACHMENTS__SKIRMISHERS, Literals.DETACHMENTS__SQUADRONS),
                of(extended, Literals.EXTENDED_LINE__THREE_RANKS, Literals.EXTENDED_LINE__TWO_RANKS),
                Games.hasExtendedGuns(table.getVersion())
                        ? of(extended, Literals.EXTENDED_LINE__ARTILLERY)
                        : List.of());
    }

    List<Line> units() {
        List<Line> lines = new ArrayList<>();
        lines.add(line(
                "the command radii",
                each(nations(), Literals.NATION__BRIGADE),
                each(nations(), Literals.NATION__DIVISION)));
        lines.add(line("the fatigue values", of(table.getFatigue(), FATIGUE)));
        lines.add(line("the movement allowances", of(table.getAllowance(), features(UnitSchema.ALLOWANCES))));
        for (Ground ground : Ground.VALUES) {
            lines.add(line(
                    "the movement costs of " + ground.getLiteral().replace('_', ' '),
                    of(table.row(ground), features(CostSchema.COSTS))));
        }
        lines.add(line("the costs of turning", of(table.getTurning(), features(UnitSchema.TURNING_COSTS))));
        lines.add(line("the costs of an about-face", of(table.getAboutFace(), features(UnitSchema.ABOUT_FACE_COSTS))));
        lines.add(line("the cost of a rearward step", of(table, Literals.PARAMETER_TABLE__REARWARD)));
        lines.add(line(
                forNations("the chances of ammunition loss"),
                of(table.getChanceBase(), Literals.CHANCE_BASE__AMMUNITION),
                each(nations(), Literals.NATION__AMMUNITION_LOSS)));
        lines.add(line(forNations("the ammunition lost with a gun"), each(nations(), Literals.NATION__LOST_WITH_GUN)));
        return lines;
    }

    List<Line> fireModifiers() {
        return List.of(
                line(
                        "the fire modifiers that follow the fire table",
                        of(
                                table.getFireModifiers(),
                                Literals.FIRE_MODIFIERS__ENFILADE,
                                Literals.FIRE_MODIFIERS__CAVALRY),
                        of(table.getUnknown(), Literals.UNKNOWN_VALUES__FIRE_MODIFIER)),
                line("the fire modifiers of terrain", each(rows(Grounds.TERRAINS), Literals.GROUND_ROW__FIRE)),
                line("the fire modifiers of hexsides", each(rows(Grounds.HEXSIDES), Literals.GROUND_ROW__FIRE)),
                line("the modifier for firing uphill", of(table.row(Ground.UPHILL), Literals.GROUND_ROW__FIRE)));
    }

    List<Line> closing() {
        List<Line> lines = new ArrayList<>();
        lines.add(line(
                forNations("the leader losses"),
                of(table.getChanceBase(), Literals.CHANCE_BASE__LEADERS),
                each(nations(), features(NationSchema.LEADER_LOSSES).toArray(EStructuralFeature[]::new))));
        lines.add(line(
                "the heights of terrain and of a unit",
                each(rows(Grounds.TERRAINS), Literals.TERRAIN_ROW__HEIGHT),
                of(table, Literals.PARAMETER_TABLE__UNIT_HEIGHT)));
        lines.add(line(
                "the three unknown values",
                of(
                        table.getUnknown(),
                        Literals.UNKNOWN_VALUES__FIRST,
                        Literals.UNKNOWN_VALUES__SECOND,
                        Literals.UNKNOWN_VALUES__THIRD)));
        if (Games.hasLastLines(table.getGame(), table.getVersion())) {
            lines.add(line("the golden morale of NIR", of(table, Literals.PARAMETER_TABLE__GOLDEN_MORALE)));
            lines.add(line(
                    forNations("the ammunition of an arriving battery"),
                    each(nations(), Literals.NATION__BATTERY_AMMUNITION)));
        }
        return lines;
    }

    private Stream<Nation> nations() {
        return Games.nations(table.getGame()).stream().map(table::nation);
    }

    private Stream<GroundRow> rows(List<Ground> grounds) {
        return grounds.stream().map(table::row);
    }

    private String forNations(String title) {
        return title + " for " + table.getNations().size() + " nations";
    }

    @SafeVarargs
    private static Line line(String title, List<Field>... parts) {
        List<Field> fields = new ArrayList<>();
        for (List<Field> part : parts) {
            fields.addAll(part);
        }
        return new Line(title, fields);
    }

    private static List<EStructuralFeature> features(List<Property<Integer>> properties) {
        return properties.stream().map(Property::feature).toList();
    }

    private static List<Field> of(EObject holder, EStructuralFeature... features) {
        return of(holder, List.of(features));
    }

    private static List<Field> of(EObject holder, List<? extends EStructuralFeature> features) {
        return features.stream().map(feature -> new Field(holder, feature)).toList();
    }

    private static List<Field> each(Stream<? extends EObject> holders, EStructuralFeature... features) {
        return holders.flatMap(holder -> of(holder, features).stream()).toList();
    }
}
