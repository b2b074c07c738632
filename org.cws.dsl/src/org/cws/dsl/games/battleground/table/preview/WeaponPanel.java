package org.cws.dsl.games.battleground.table.preview;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Plot;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FireValue;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.games.battleground.table.schema.FireValuesType;
import org.cws.dsl.text.Origins;

/** A small chart for each weapon, all on the same axes, with the other weapons faint behind it. */
record WeaponPanel(PictureBuilder sketch, List<Weapon> all, SortedMap<Double, String> ranges) {
    /** As many as there are letters. */
    static final int MOST_WEAPONS = 52;

    private static final int MOST_DOTS = 40;
    private static final int FEW = 6;
    private static final double GAP = 14;
    private static final Paint OTHERS = Paint.stroked(Colour.of(0xCFCFCF), 0.6);

    static Panel of(ParameterTable table) {
        List<Weapon> weapons = table.getWeapons().stream().limit(MOST_WEAPONS).toList();
        boolean gaps = weapons.stream().anyMatch(weapon -> !FireValuesType.coverEveryRange(weapon.getValues()));
        return new Panel(
                        "Weapons by range",
                        draw(weapons, Picture.WIDE, weapons.size() > FEW ? 5 : 3),
                        "The fire value at each range in hexes; the grey curves are the other weapons."
                                + (gaps
                                        ? " A dashed curve joins the ranges that are listed; what the game does between them is not known."
                                        : ""))
                .whenNarrow(() -> draw(weapons, Picture.NARROW, 2));
    }

    private static Picture draw(List<Weapon> weapons, double wholeWidth, int columns) {
        List<FireValue> all =
                weapons.stream().flatMap(weapon -> weapon.getValues().stream()).toList();
        int farthest = all.stream().mapToInt(FireValue::getRange).reduce(2, Math::max);
        int strongest = all.stream().mapToInt(FireValue::getValue).reduce(1, Math::max);

        double width = (wholeWidth + GAP) / columns - GAP;
        PictureBuilder sketch = new PictureBuilder(wholeWidth);
        WeaponPanel charts = new WeaponPanel(sketch, weapons, ranges(farthest));
        for (int start = 0; start < weapons.size(); start += columns) {
            Box row = sketch.strip(weapons.size() > FEW ? 108 : 140);
            for (int i = start; i < Math.min(weapons.size(), start + columns); i++) {
                Box box = new Box((i - start) * (width + GAP), row.y(), width, row.height() - 4);
                Plot plot =
                        new Plot(new Box(box.x(), box.y() + 18, width, box.height() - 18), 1, farthest, strongest, 4);
                charts.chart(plot, box, weapons.get(i));
            }
        }
        return sketch.picture();
    }

    /** The ranges to name along the base of a chart. */
    static SortedMap<Double, String> ranges(int farthest) {
        SortedMap<Double, String> ranges = new TreeMap<>(Map.of(1.0, "1"));
        double step = Plot.roundStep(farthest / 5.0);
        for (double range = step; range <= farthest; range += step) {
            ranges.put(range, NumberLabels.whole((long) range));
        }
        return ranges;
    }

    private void chart(Plot plot, Box box, Weapon weapon) {
        List<FireValue> fireValues = weapon.getValues();
        List<Point> points = points(plot, weapon);
        String name = (weapon.getLetter() + " " + weapon.getLabel()).strip();
        String letter = Font.STRONG.fit(weapon.getLetter(), 24);
        double indent = Font.STRONG.width(letter) + 5;
        Point title = new Point(box.x(), box.y() + 9);
        sketch.add(Mark.of(
                        new Text(title, Align.START, letter, Font.STRONG.in(Colour.RED)),
                        Text.fitted(
                                title.plus(indent, 0), Align.START, weapon.getLabel(), Font.BODY, box.width() - indent))
                .about("weapon " + name, Origins.of(weapon)));
        sketch.add(Plot.band(
                points,
                fireValues.stream()
                        .map(fireValue -> plot.at(fireValue.getRange(), 0))
                        .toList(),
                Colour.RED.mix(Colour.WHITE, 0.86)));
        sketch.add(plot.axes(ranges));
        sketch.add(Mark.of(all.stream()
                .filter(other -> other != weapon)
                .map(other -> Plot.curve(points(plot, other), OTHERS))
                .toList()));
        Paint line = Paint.stroked(Colour.RED, 1.6);
        sketch.add(Plot.curve(points, FireValuesType.coverEveryRange(fireValues) ? line : line.withDashes()));
        for (int i = 0; i < fireValues.size() && fireValues.size() <= MOST_DOTS; i++) {
            FireValue fireValue = fireValues.get(i);
            sketch.add(Plot.dot(points.get(i), Colour.RED, 1.8)
                    .about(
                            name + ": " + fireValue.getValue() + " at range " + fireValue.getRange(),
                            Origins.of(fireValue, Literals.FIRE_VALUE__VALUE)));
        }
    }

    private static List<Point> points(Plot plot, Weapon weapon) {
        return weapon.getValues().stream()
                .map(fireValue -> plot.at(fireValue.getRange(), fireValue.getValue()))
                .toList();
    }
}
