package org.cws.dsl.games.battleground.table.files;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Game;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.Nation;
import org.cws.dsl.games.battleground.model.Nationality;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.Games;
import org.cws.dsl.games.battleground.table.schema.Grounds;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.schema.TimeType;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Goes through the records of one main.pdt. All meaning is by position. */
final class PdtParser {
    private static final int DAYLIGHT_VALUES = 6;

    private final RecordCursor records;
    private final Diagnostics diagnostics;
    /** They hold only if all records were in their places. */
    private final Diagnostics remarks = new Diagnostics();

    private final ParameterTable table = BattlegroundFactory.eINSTANCE.createParameterTable();
    private final FieldOrder order = new FieldOrder(table);

    PdtParser(RecordCursor records, Diagnostics diagnostics) {
        this.records = records;
        this.diagnostics = diagnostics;
        Origins.place(table, records.text().span(0, 0));
        PdtSchema.BLOCKS.forEach(block ->
                table.eSet(block.feature(), EcoreUtil.create(block.feature().getEReferenceType())));
        table.getDaylight().setDawn(TimeType.at(0, 0));
        table.getDaylight().setDusk(TimeType.at(0, 0));
        Ground.VALUES.forEach(ground -> Grounds.addRow(table, ground));
    }

    /** Nothing, after errors, if a record does not fit. */
    Optional<ParameterTable> parse() {
        try {
            records.requireWithinLimit();
            for (TablePart part : TablePart.values()) {
                read(part);
            }
        } catch (InvalidValue last) {
            records.mistakes().addLast(last.diagnostic());
        }
        diagnostics.addAll(records.mistakes().list());
        if (records.mistakes().list().isEmpty()) {
            diagnostics.addAll(remarks.list());
            return Optional.of(table);
        }
        return Optional.empty();
    }

    private void read(TablePart part) throws InvalidValue {
        switch (part) {
            case VERSION -> version();
            case TITLE -> title();
            case CLOCK -> clock();
            case STRENGTHS -> strengths();
            case UNITS -> units();
            case WEAPONS -> WeaponList.read(records, remarks).addTo(table);
            case FIRE_TABLE -> table.getFireTable().addAll(FireRows.read(records));
            case FIRE_MODIFIERS -> read(order.fireModifiers());
            case MELEE_TABLE -> MeleeTable.read(records, table);
            case CLOSING -> read(order.closing());
            case EXTRA_LINES -> extraLines();
        }
    }

    private void version() throws InvalidValue {
        Sourced<Integer> version = records.header("the version", 1).get(0);
        LaterEngineTables.refuseByVersion(version, records);
        RecordLine.positive(version, "the version");
        PdtSchema.VERSION.set(table, version);
    }

    /** A title may be a number or blank, so only the lines after it show whether it is there. */
    private void title() throws InvalidValue {
        if (!records.hasNumbers(0, 1) || !records.hasNumbers(1, DAYLIGHT_VALUES)) {
            PdtSchema.TITLE.set(table, records.freeText(records.next("the title")));
            return;
        }
        RecordLine side = records.peek(0).orElseThrow();
        int line = Origins.of(table, Literals.PARAMETER_TABLE__VERSION).line() + 1;
        if (side.span().line() == line) {
            throw new InvalidValue(
                    PdtCodes.MALFORMED_RECORD.at(
                            side.span(),
                            "the title or the side that moves first is missing: there is only one line between the version and the daylight"));
        }
        PdtSchema.TITLE.set(table, Sourced.of("", records.text().line(line)));
    }

    private void clock() throws InvalidValue {
        read(order.clock());
        Origins.placeAtItsValues(table.getDaylight().getDawn());
        Origins.placeAtItsValues(table.getDaylight().getDusk());
    }

    /** The file counts strength points, and the model men. */
    private void strengths() throws InvalidValue {
        LaterEngineTables.refuseByShape(order, records);
        read(order.strengths());
        int increment = RecordLine.positive(
                UnitSchema.INCREMENT.of(table.getStacking()), "the number of men in a strength point");
        for (Property<Integer> strength : UnitSchema.STRENGTHS) {
            EObject holder = UnitSchema.holderOf(strength, table);
            Sourced<Integer> points = strength.of(holder);
            if (Math.abs((long) points.value() * increment) > Integer.MAX_VALUE) {
                throw new InvalidValue(LanguageCodes.OUT_OF_RANGE.at(
                        points.origin(),
                        points + " strength points of " + increment + " men are more than can be counted"));
            }
            strength.set(holder, points.map(count -> count * increment));
        }
    }

    private void units() throws InvalidValue {
        addNations();
        read(order.units());
        for (Ground ground : Ground.VALUES) {
            Origins.place(table.row(ground), Origins.of(table.row(ground), Literals.GROUND_ROW__LINE));
        }
    }

    /** Only the length of the next record shows how many nations there are. */
    private void addNations() throws InvalidValue {
        String record = "the command radii";
        RecordLine line = records.upcoming(record);
        Game game = Games.of(table.getVersion(), line.size() / 2);
        if (line.size() != 2 * Games.nations(game).size()) {
            throw new InvalidValue(records.next(record).wrongLength(record, "4 values for two nations, 6 for three"));
        }
        PdtSchema.GAME.set(table, Sourced.of(game, line.span()));
        for (Nationality name : Games.nations(game)) {
            Nation nation = BattlegroundFactory.eINSTANCE.createNation();
            nation.setName(name);
            table.getNations().add(Origins.place(nation, line.span()));
        }
    }

    private void extraLines() {
        records.rest().forEach(line -> Origins.add(table, Literals.PARAMETER_TABLE__EXTRA, records.freeText(line)));
        if (!table.getExtra().isEmpty()) {
            remarks.add(PdtCodes.EXTRA_LINES
                    .at(
                            table,
                            Literals.PARAMETER_TABLE__EXTRA,
                            0,
                            Wording.count(table.getExtra().size(), "line follows", "lines follow")
                                    + " the last one that is known for " + table.getGame()
                                    + ", and may mean nothing to the game")
                    .note("import keeps each as it is"));
        }
    }

    private void read(List<FieldOrder.Line> lines) throws InvalidValue {
        for (FieldOrder.Line line : lines) {
            Iterator<Sourced<Integer>> numbers =
                    records.numbers(line.title(), line.fields().size()).iterator();
            line.fields().forEach(field -> Origins.set(field.holder(), field.feature(), numbers.next()));
        }
    }
}
