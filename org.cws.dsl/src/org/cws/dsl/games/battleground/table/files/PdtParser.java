package org.cws.dsl.games.battleground.table.files;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.games.battleground.table.values.FireRow;
import org.cws.dsl.games.battleground.table.values.Game;
import org.cws.dsl.games.battleground.table.values.Ground;
import org.cws.dsl.games.battleground.table.values.Nation;
import org.cws.dsl.games.battleground.table.values.TimeOfDay;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Goes through the records of one main.pdt. All meaning is by position. */
final class PdtParser {
    private static final int DAYLIGHT_VALUES = 6;

    private final RecordCursor records;
    private final Diagnostics diagnostics;
    /** They hold only if all records were in their places. */
    private final Diagnostics remarks = new Diagnostics();

    private final Map<Section, Values> blocks = new HashMap<>();
    private final Map<Nation, Values> nations = new EnumMap<>(Nation.class);
    private final Map<Ground, Values> grounds = new EnumMap<>(Ground.class);

    PdtParser(RecordCursor records, Diagnostics diagnostics) {
        this.records = records;
        this.diagnostics = diagnostics;
        Span start = records.text().span(0, 0);
        Stream.concat(Stream.of(PdtSchema.PDT), PdtSchema.BLOCKS.stream())
                .forEach(block -> blocks.put(block, Values.empty(block, start)));
    }

    /** Nothing, after errors, if a record does not fit. */
    Optional<ParameterTable> parse() {
        Optional<ParameterTable> table = Optional.empty();
        try {
            records.requireWithinLimit();
            table = Optional.of(table());
        } catch (InvalidValue last) {
            records.mistakes().addLast(last.diagnostic());
        }
        diagnostics.addAll(records.mistakes().list());
        if (records.mistakes().list().isEmpty()) {
            diagnostics.addAll(remarks.list());
            return table;
        }
        return Optional.empty();
    }

    private ParameterTable table() throws InvalidValue {
        int version = version();
        title();
        read("the side that moves first", List.of(PdtSchema.FIRST));
        daylight();
        read("the turn lengths", FieldOrder.TURNS);
        LaterEngineTables.refuseByShape(version, records);
        read("the stacking limits", FieldOrder.STACKING);
        read("the detachments and extended line of version " + version, FieldOrder.formations(version));
        countMen();
        Game game = commandRadii(version);
        read("the fatigue values", FieldOrder.FATIGUE);
        movement();
        readChances(
                "the chances of ammunition loss", NationSchema.AMMUNITION_BASE, List.of(NationSchema.AMMUNITION_LOSS));
        readByNation("the ammunition lost with a gun", NationSchema.LOST_WITH_GUN);
        WeaponList weapons = WeaponList.read(records, remarks);
        List<Sourced<FireRow>> fireRows = FireRows.read(records);
        fireModifiers();
        MeleeTable melee = MeleeTable.read(records);
        readChances("the leader losses", NationSchema.LEADER_BASE, NationSchema.LEADER_LOSSES);
        heights();
        read("the three unknown values", PdtSchema.UNKNOWN_LINE);
        if (game.hasLastLines(version)) {
            read("the golden morale of NIR", List.of(CombatSchema.GOLDEN_MORALE));
            readByNation("the ammunition of an arriving battery", NationSchema.BATTERY_AMMUNITION);
        }
        blocks.compute(LayoutSchema.LAYOUT, (block, layout) -> layout.with(LayoutSchema.WEAPONS, weapons.form())
                .with(LayoutSchema.FLAGS, weapons.flagged())
                .with(LayoutSchema.CLOSING, weapons.closed())
                .with(LayoutSchema.NAMES, weapons.named())
                .with(LayoutSchema.ODDS, melee.form())
                .with(LayoutSchema.ODDS_MARK, melee.mark()));
        return new ParameterTable(
                Map.copyOf(blocks),
                Collections.unmodifiableMap(nations),
                Collections.unmodifiableMap(grounds),
                weapons.weapons(),
                fireRows,
                melee.rows(),
                extraLines(game));
    }

    private int version() throws InvalidValue {
        Sourced<Integer> version = records.header("the version", 1).get(0);
        LaterEngineTables.refuseByVersion(version, records);
        set(PdtSchema.VERSION, version);
        return RecordLine.positive(version, "the version");
    }

    /** A title may be a number or blank, so only the lines after it show whether it is there. */
    private void title() throws InvalidValue {
        if (!records.hasNumbers(0, 1) || !records.hasNumbers(1, DAYLIGHT_VALUES)) {
            set(PdtSchema.TITLE, records.freeText(records.next("the title")));
            return;
        }
        RecordLine side = records.peek(0).orElseThrow();
        int line = get(PdtSchema.VERSION).origin().line() + 1;
        if (side.span().line() == line) {
            throw new InvalidValue(
                    PdtCodes.MALFORMED_RECORD.at(
                            side.span(),
                            "the title or the side that moves first is missing: there is only one line between the version and the daylight"));
        }
        set(PdtSchema.TITLE, Sourced.of("", records.text().line(line)));
    }

    private void daylight() throws InvalidValue {
        List<Sourced<Integer>> numbers = records.numbers("dawn, dusk and twilight", DAYLIGHT_VALUES);
        set(TimeSchema.DAWN, RecordLine.pair(numbers, 0, TimeOfDay::new));
        set(TimeSchema.DUSK, RecordLine.pair(numbers, 1, TimeOfDay::new));
        set(TimeSchema.TWILIGHT, numbers.get(4));
        set(TimeSchema.VISIBILITY, numbers.get(5));
    }

    private void countMen() throws InvalidValue {
        int increment = RecordLine.positive(get(UnitSchema.INCREMENT), "the number of men in a strength point");
        for (Property<Integer> strength : UnitSchema.STRENGTHS) {
            Sourced<Integer> points = get(strength);
            if (Math.abs((long) points.value() * increment) > Integer.MAX_VALUE) {
                throw new InvalidValue(LanguageCodes.OUT_OF_RANGE.at(
                        points.origin(),
                        points + " strength points of " + increment + " men are more than can be counted"));
            }
            set(strength, points.map(count -> count * increment));
        }
    }

    /** Only this record shows how many nations there are. */
    private Game commandRadii(int version) throws InvalidValue {
        String record = "the command radii";
        RecordLine line = records.next(record);
        Game game = Game.of(version, line.size() / 2);
        int count = game.nations().size();
        if (line.size() != 2 * count) {
            throw new InvalidValue(line.wrongLength(record, "4 values for two nations, 6 for three"));
        }
        set(PdtSchema.GAME, Sourced.of(game, line.span()));
        game.nations().forEach(nation -> nations.put(nation, Values.empty(NationSchema.NATION, line.span())));
        Iterator<Sourced<Integer>> numbers =
                records.numbersOf(line, record, 2 * count).iterator();
        fill(nations, game.nations(), List.of(NationSchema.BRIGADE), numbers);
        fill(nations, game.nations(), List.of(NationSchema.DIVISION), numbers);
        return game;
    }

    private void movement() throws InvalidValue {
        read("the movement allowances", UnitSchema.ALLOWANCES);
        for (Ground ground : Ground.values()) {
            List<Sourced<Integer>> costs = records.numbers(
                    "the movement costs of " + ground.word().replace('_', ' '), CostSchema.COSTS.size());
            grounds.put(
                    ground, Values.empty(CostSchema.row(ground), costs.get(0).origin()));
            fill(grounds, List.of(ground), CostSchema.COSTS, costs.iterator());
        }
        read("the costs of turning", UnitSchema.TURNING_COSTS);
        read("the costs of an about-face", UnitSchema.ABOUT_FACE_COSTS);
        read("the cost of a rearward step", List.of(UnitSchema.REARWARD));
    }

    private void fireModifiers() throws InvalidValue {
        read("the fire modifiers that follow the fire table", FieldOrder.FIRE_MODIFIERS);
        readModifiers("the fire modifiers of terrain", Ground.TERRAINS);
        readModifiers("the fire modifiers of hexsides", Ground.HEXSIDES);
        readModifiers("the modifier for firing uphill", List.of(Ground.UPHILL));
    }

    private void readModifiers(String record, List<Ground> rows) throws InvalidValue {
        fill(grounds, rows, List.of(CostSchema.FIRE), numbers(record, rows.size()));
    }

    private void heights() throws InvalidValue {
        Iterator<Sourced<Integer>> numbers =
                numbers("the heights of terrain and of a unit", Ground.TERRAINS.size() + 1);
        fill(grounds, Ground.TERRAINS, List.of(CostSchema.HEIGHT), numbers);
        set(UnitSchema.UNIT_HEIGHT, numbers.next());
    }

    private List<Sourced<String>> extraLines(Game game) {
        List<Sourced<String>> lines =
                records.rest().stream().map(records::freeText).toList();
        if (!lines.isEmpty()) {
            remarks.add(PdtCodes.EXTRA_LINES
                    .at(
                            lines.get(0).origin(),
                            Wording.count(lines.size(), "line follows", "lines follow")
                                    + " the last record that is known for " + game)
                    .note("import keeps each as it is"));
        }
        return lines;
    }

    private void read(String record, List<Property<Integer>> fields) throws InvalidValue {
        Iterator<Sourced<Integer>> numbers = numbers(record, fields.size());
        fields.forEach(field -> set(field, numbers.next()));
    }

    private void readChances(String record, Property<Integer> base, List<Property<Integer>> fields)
            throws InvalidValue {
        Iterator<Sourced<Integer>> numbers = numbers(forNations(record), 1 + nations.size() * fields.size());
        set(base, numbers.next());
        fill(nations, List.copyOf(nations.keySet()), fields, numbers);
    }

    private void readByNation(String record, Property<Integer> field) throws InvalidValue {
        fill(nations, List.copyOf(nations.keySet()), List.of(field), numbers(forNations(record), nations.size()));
    }

    private Iterator<Sourced<Integer>> numbers(String record, int count) throws InvalidValue {
        return records.numbers(record, count).iterator();
    }

    private String forNations(String record) {
        return record + " for " + nations.size() + " nations";
    }

    private static <K> void fill(
            Map<K, Values> owners, List<K> keys, List<Property<Integer>> fields, Iterator<Sourced<Integer>> numbers) {
        keys.forEach(
                key -> fields.forEach(field -> owners.put(key, owners.get(key).with(field, numbers.next()))));
    }

    private <T> Sourced<T> get(Property<T> property) {
        return blocks.get(PdtSchema.blockOf(property)).get(property);
    }

    private <T> void set(Property<T> property, Sourced<T> value) {
        blocks.compute(PdtSchema.blockOf(property), (block, values) -> values.with(property, value));
    }
}
