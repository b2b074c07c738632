package org.cws.dsl.games.battleground.table.preview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Plot;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.battleground.model.Losses;
import org.cws.dsl.games.battleground.model.MeleeRow;
import org.cws.dsl.games.battleground.model.Odds;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.preview.ComparedCurves.Sample;
import org.cws.dsl.games.battleground.table.schema.TimeType;
import org.cws.dsl.spi.Versions;

/** The panels that compare two parameter tables: all rates by the clock, and both curves of each weapon, of fire and of melee. */
record ComparedTables(Versions<ParameterTable> versions) {
    private static final double CHART = 140;
    private static final int WEAPONS_ACROSS = 5;
    private static final double WEAPON_HEIGHT = 108;

    List<Panel> panels() {
        List<Panel> panels = new ArrayList<>(new HourlyRates(versions.before(), versions.after()).panels());
        panels.addAll(List.of(fire(), weapons(), melee()));
        return panels;
    }

    private ComparedCurves curves(Function<ParameterTable, List<Sample>> figure) {
        return new ComparedCurves(figure.apply(versions.before()), figure.apply(versions.after()));
    }

    private void chart(PictureBuilder sketch, String title, Function<ParameterTable, List<Sample>> figure) {
        sketch.strip(4);
        sketch.write(title, Font.STRONG);
        curves(figure).draw(sketch, sketch.strip(CHART), versions);
    }

    private Panel fire() {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        ComparedCurves.key(sketch, versions);
        chart(sketch, "Men lost to one fire, by fire factor", table -> fire(table, 1));
        boolean paced = turns(versions.before()) != turns(versions.after());
        if (paced) {
            chart(sketch, "In an hour, with that fire in each turn", table -> fire(table, turns(table)));
        }
        return new Panel(
                "Fire losses",
                sketch.picture(),
                "Averages, with every roll equally likely and no modifiers. The result -1 is taken as fatigue without loss.");
    }

    /** In an hour. */
    private static double turns(ParameterTable table) {
        return new MarchRates(table).turnsPerQuarterHour() * TimeType.MINUTES_PER_HOUR / MarchRates.QUARTER_HOUR;
    }

    private static List<Sample> fire(ParameterTable table, double times) {
        return table.getFireTable().stream()
                .map(row -> new Sample(
                        row.getFactor(),
                        Integer.toString(row.getFactor()),
                        times * RowLosses.fire(row, table).mean()))
                .toList();
    }

    private Panel melee() {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        ComparedCurves.key(sketch, versions);
        List<String> odds = commonOdds();
        String by = odds.isEmpty() ? ", by row" : ", by odds";
        chart(sketch, "Men that the attacker loses" + by, table -> melee(table, Losses::getAttacker, odds));
        chart(sketch, "Men that the defender loses" + by, table -> melee(table, Losses::getDefender, odds));
        return new Panel(
                "Melee losses",
                sketch.picture(),
                "The average of one melee, with every roll equally likely and no modifiers.");
    }

    /** The odds of both tables, rising; none unless every row names its own. */
    private List<String> commonOdds() {
        List<MeleeRow> rows = Stream.of(versions.before(), versions.after())
                .flatMap(table -> table.getMeleeTable().stream())
                .toList();
        if (rows.stream().anyMatch(row -> row.getOdds() == null)) {
            return List.of();
        }
        return rows.stream()
                .map(MeleeRow::getOdds)
                .sorted(Comparator.comparingDouble(odds -> (double) odds.getAttacker() / odds.getDefender()))
                .map(Odds::toString)
                .distinct()
                .toList();
    }

    private static List<Sample> melee(ParameterTable table, ToIntFunction<Losses> side, List<String> odds) {
        List<Sample> samples = new ArrayList<>();
        for (MeleeRow row : table.getMeleeTable()) {
            int place =
                    odds.isEmpty() ? samples.size() : odds.indexOf(row.getOdds().toString());
            samples.add(new Sample(
                    place + 0.4,
                    odds.isEmpty() ? NumberLabels.whole(place + 1) : odds.get(place),
                    RowLosses.melee(row, side, table).mean()));
        }
        return samples;
    }

    private Panel weapons() {
        Map<String, String> names = new LinkedHashMap<>();
        Stream.of(versions.after(), versions.before())
                .flatMap(table -> table.getWeapons().stream().limit(WeaponPanel.MOST_WEAPONS))
                .forEach(weapon ->
                        names.putIfAbsent(weapon.getLetter(), (weapon.getLetter() + " " + weapon.getLabel()).strip()));
        List<String> letters = List.copyOf(names.keySet());
        List<ComparedCurves> curves = letters.stream()
                .map(letter -> curves(table -> fireValues(table, letter)))
                .toList();
        double farthest =
                curves.stream().mapToDouble(both -> both.highest(Sample::x)).reduce(2, Math::max);
        double strongest =
                curves.stream().mapToDouble(both -> both.highest(Sample::value)).reduce(1, Math::max);
        PictureBuilder sketch = new PictureBuilder(Picture.WIDE);
        ComparedCurves.key(sketch, versions);
        double pitch = (Picture.WIDE + Panel.GAP) / WEAPONS_ACROSS;
        double top = 0;
        for (int i = 0; i < letters.size(); i++) {
            top = i % WEAPONS_ACROSS == 0 ? sketch.strip(WEAPON_HEIGHT).y() : top;
            Box box = new Box(i % WEAPONS_ACROSS * pitch, top + 18, pitch - Panel.GAP, WEAPON_HEIGHT - 22);
            Plot plot = new Plot(box, 1, farthest, strongest, 4);
            sketch.add(Text.fitted(
                    new Point(box.x(), top + 10), Align.START, names.get(letters.get(i)), Font.BODY, box.width()));
            sketch.add(plot.axes(WeaponPanel.ranges((int) farthest)));
            curves.get(i).draw(sketch, plot, versions);
        }
        return new Panel(
                "Weapons by range",
                sketch.picture(),
                "The fire value of each letter at each listed range in hexes. An added weapon has no dashed curve, and a removed one no solid curve.");
    }

    private static List<Sample> fireValues(ParameterTable table, String letter) {
        return table.getWeapons().stream()
                .filter(weapon -> weapon.getLetter().equals(letter))
                .limit(1)
                .flatMap(weapon -> weapon.getValues().stream())
                .map(fireValue ->
                        new Sample(fireValue.getRange(), "range " + fireValue.getRange(), fireValue.getValue()))
                .toList();
    }
}
