package org.cws.dsl.games.battleground.table.files;

import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.CHANCE_BASE__AMMUNITION;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.CHANCE_BASE__LEADERS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.DAYLIGHT__TWILIGHT;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.DAYLIGHT__VISIBILITY;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.DETACHMENTS__SKIRMISHERS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.DETACHMENTS__SQUADRONS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.EXTENDED_LINE__ARTILLERY;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.EXTENDED_LINE__THREE_RANKS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.EXTENDED_LINE__TWO_RANKS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FATIGUE__DAY;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FATIGUE__FIRE;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FATIGUE__LOSS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FATIGUE__MAXIMUM;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FATIGUE__MELEE;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FATIGUE__NIGHT;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FIRE_MODIFIERS__CAVALRY;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.FIRE_MODIFIERS__ENFILADE;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.GROUND_ROW__FIRE;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.NATION__AMMUNITION_LOSS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.NATION__BATTERY_AMMUNITION;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.NATION__BRIGADE;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.NATION__DIVISION;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.NATION__LOST_WITH_GUN;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.PARAMETER_TABLE__FIRST;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.PARAMETER_TABLE__GOLDEN_MORALE;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.PARAMETER_TABLE__REARWARD;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.PARAMETER_TABLE__UNIT_HEIGHT;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.STACKING__ARTILLERY;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.STACKING__ARTILLERY_COUNTS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.STACKING__CAVALRY;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.STACKING__CAVALRY_COUNTS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.STACKING__INCREMENT;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.STACKING__INFANTRY;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.STACKING__UNITS;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.TERRAIN_ROW__HEIGHT;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.TIME_OF_DAY__HOUR;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.TIME_OF_DAY__MINUTE;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.TURNS__DAY;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.TURNS__NIGHT;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.UNKNOWN_VALUES__FIRE_MODIFIER;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.UNKNOWN_VALUES__FIRST;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.UNKNOWN_VALUES__SECOND;
import static org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals.UNKNOWN_VALUES__THIRD;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
            STACKING__INFANTRY,
            STACKING__ARTILLERY,
            STACKING__CAVALRY,
            STACKING__UNITS,
            STACKING__ARTILLERY_COUNTS,
            STACKING__CAVALRY_COUNTS,
            STACKING__INCREMENT);
    static final List<EAttribute> FATIGUE =
            List.of(FATIGUE__FIRE, FATIGUE__LOSS, FATIGUE__MELEE, FATIGUE__MAXIMUM, FATIGUE__DAY, FATIGUE__NIGHT);

    /** What follows the title. */
    List<Line> clock() {
        Daylight day = table.getDaylight();
        return List.of(
                line("the side that moves first", of(table, PARAMETER_TABLE__FIRST)),
                line(
                        "dawn, dusk and twilight",
                        each(Stream.of(day.getDawn(), day.getDusk()), TIME_OF_DAY__HOUR, TIME_OF_DAY__MINUTE),
                        of(day, DAYLIGHT__TWILIGHT, DAYLIGHT__VISIBILITY)),
                line("the turn lengths", of(table.getTurns(), TURNS__DAY, TURNS__NIGHT)));
    }

    List<Line> strengths() {
        return List.of(line("the stacking limits", of(table.getStacking(), STACKING)), formations());
    }

    Line formations() {
        ExtendedLine extended = table.getExtendedLine();
        return line(
                "the detachments and extended line of version " + table.getVersion(),
                of(table.getDetachments(), DETACHMENTS__SKIRMISHERS, DETACHMENTS__SQUADRONS),
                of(extended, EXTENDED_LINE__THREE_RANKS, EXTENDED_LINE__TWO_RANKS),
                Games.hasExtendedGuns(table.getVersion()) ? of(extended, EXTENDED_LINE__ARTILLERY) : List.of());
    }

    /** From the command radii to the weapons. */
    List<Line> units() {
        List<Line> lines = new ArrayList<>();
        lines.add(line("the command radii", each(nations(), NATION__BRIGADE), each(nations(), NATION__DIVISION)));
        lines.add(line("the fatigue values", of(table.getFatigue(), FATIGUE)));
        lines.add(line("the movement allowances", of(table.getAllowance(), features(UnitSchema.ALLOWANCES))));
        for (Ground ground : Ground.VALUES) {
            lines.add(line(
                    "the movement costs of " + ground.getLiteral().replace('_', ' '),
                    of(table.row(ground), features(CostSchema.COSTS))));
        }
        lines.add(line("the costs of turning", of(table.getTurning(), features(UnitSchema.TURNING_COSTS))));
        lines.add(line("the costs of an about-face", of(table.getAboutFace(), features(UnitSchema.ABOUT_FACE_COSTS))));
        lines.add(line("the cost of a rearward step", of(table, PARAMETER_TABLE__REARWARD)));
        lines.add(line(
                forNations("the chances of ammunition loss"),
                of(table.getChanceBase(), CHANCE_BASE__AMMUNITION),
                each(nations(), NATION__AMMUNITION_LOSS)));
        lines.add(line(forNations("the ammunition lost with a gun"), each(nations(), NATION__LOST_WITH_GUN)));
        return lines;
    }

    /** Between the fire table and the melee table. */
    List<Line> fireModifiers() {
        return List.of(
                line(
                        "the fire modifiers that follow the fire table",
                        of(table.getFireModifiers(), FIRE_MODIFIERS__ENFILADE, FIRE_MODIFIERS__CAVALRY),
                        of(table.getUnknown(), UNKNOWN_VALUES__FIRE_MODIFIER)),
                line("the fire modifiers of terrain", each(rows(Grounds.TERRAINS), GROUND_ROW__FIRE)),
                line("the fire modifiers of hexsides", each(rows(Grounds.HEXSIDES), GROUND_ROW__FIRE)),
                line("the modifier for firing uphill", of(table.row(Ground.UPHILL), GROUND_ROW__FIRE)));
    }

    /** What follows the melee table. */
    List<Line> closing() {
        List<Line> lines = new ArrayList<>();
        lines.add(line(
                forNations("the leader losses"),
                of(table.getChanceBase(), CHANCE_BASE__LEADERS),
                each(nations(), features(NationSchema.LEADER_LOSSES).toArray(EStructuralFeature[]::new))));
        lines.add(line(
                "the heights of terrain and of a unit",
                each(rows(Grounds.TERRAINS), TERRAIN_ROW__HEIGHT),
                of(table, PARAMETER_TABLE__UNIT_HEIGHT)));
        lines.add(line(
                "the three unknown values",
                of(table.getUnknown(), UNKNOWN_VALUES__FIRST, UNKNOWN_VALUES__SECOND, UNKNOWN_VALUES__THIRD)));
        if (Games.hasLastLines(table.getGame(), table.getVersion())) {
            lines.add(line("the golden morale of NIR", of(table, PARAMETER_TABLE__GOLDEN_MORALE)));
            lines.add(line(
                    forNations("the ammunition of an arriving battery"), each(nations(), NATION__BATTERY_AMMUNITION)));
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
