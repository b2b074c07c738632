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
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.values.Weapon;

/** A small chart for each weapon, all on the same axes, with the other weapons faint behind it. */
final class WeaponPanel {
    /** As many as there are letters. */
    static final int MOST_WEAPONS = 52;

    private static final int MOST_DOTS = 40;
    private static final int FEW = 6;
    private static final double GAP = 14;
    private static final Paint OTHERS = Paint.stroked(Colour.of(0xCFCFCF), 0.6);

    private WeaponPanel() {}

    static Panel of(ParameterTable table) {
        List<Weapon> weapons = table.weapons().stream().limit(MOST_WEAPONS).toList();
        List<Weapon.Effect> all = weapons.stream()
                .flatMap(weapon -> weapon.effects().value().stream())
                .toList();
        int farthest = all.stream().mapToInt(effect -> effect.range().value()).reduce(2, Math::max);
        int strongest = all.stream().mapToInt(effect -> effect.value().value()).reduce(1, Math::max);
        SortedMap<Double, String> ranges = ranges(farthest);
        int columns = weapons.size() > FEW ? 5 : 3;
        double width = (Picture.WIDE + GAP) / columns - GAP;
        PictureBuilder sketch = new PictureBuilder(Picture.WIDE);
        for (int start = 0; start < weapons.size(); start += columns) {
            Box row = sketch.strip(weapons.size() > FEW ? 108 : 140);
            for (int i = start; i < Math.min(weapons.size(), start + columns); i++) {
                Box box = new Box((i - start) * (width + GAP), row.y(), width, row.height() - 4);
                Plot plot =
                        new Plot(new Box(box.x(), box.y() + 18, width, box.height() - 18), 1, farthest, strongest, 4);
                chart(sketch, plot, box, weapons.get(i), weapons, ranges);
            }
        }
        boolean gaps = weapons.stream()
                .anyMatch(weapon -> !Weapon.coversEveryRange(weapon.effects().value()));
        return new Panel(
                "Weapons by range",
                sketch.picture(),
                "The fire value at each range in hexes; the grey curves are the other weapons."
                        + (gaps
                                ? " A dashed curve joins the ranges that are listed; what the game does between them is not known."
                                : ""));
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

    private static void chart(
            PictureBuilder sketch,
            Plot plot,
            Box box,
            Weapon weapon,
            List<Weapon> all,
            SortedMap<Double, String> ranges) {
        List<Weapon.Effect> effects = weapon.effects().value();
        List<Point> points = points(plot, weapon);
        String name = (weapon.letter() + " " + weapon.label()).strip();
        String letter = Font.STRONG.fit(weapon.letter().value(), 24);
        double indent = Font.STRONG.width(letter) + 5;
        Point title = new Point(box.x(), box.y() + 9);
        sketch.add(Mark.of(
                        new Text(title, Align.START, letter, Font.STRONG.in(Colour.RED)),
                        new Text(
                                title.plus(indent, 0),
                                Align.START,
                                Font.BODY.fit(weapon.label().value(), box.width() - indent),
                                Font.BODY))
                .about("weapon " + name, weapon.letter().origin()));
        sketch.add(Plot.band(
                points,
                effects.stream()
                        .map(effect -> plot.at(effect.range().value(), 0))
                        .toList(),
                Colour.RED.mix(Colour.WHITE, 0.86)));
        sketch.add(plot.axes(ranges));
        sketch.add(Mark.of(all.stream()
                .filter(other -> other != weapon)
                .map(other -> Plot.curve(points(plot, other), OTHERS))
                .toList()));
        Paint line = Paint.stroked(Colour.RED, 1.6);
        sketch.add(Plot.curve(points, Weapon.coversEveryRange(effects) ? line : line.withDashes()));
        for (int i = 0; i < effects.size() && effects.size() <= MOST_DOTS; i++) {
            Weapon.Effect effect = effects.get(i);
            sketch.add(Plot.dot(points.get(i), Colour.RED, 1.8)
                    .about(
                            name + ": " + effect.value() + " at range " + effect.range(),
                            effect.value().origin()));
        }
    }

    private static List<Point> points(Plot plot, Weapon weapon) {
        return weapon.effects().value().stream()
                .map(effect -> plot.at(effect.range().value(), effect.value().value()))
                .toList();
    }
}
