package org.cws.dsl.games.civilwar.story;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Plot;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Each figure of both sides, turn by turn, over the games of one seat. */
record CurvesPanel(Story story, List<TestedGame> games) {
    private static final double HEIGHT = 114;
    private static final int MOST_LINES = 4;

    /** The middle of the games, and the range of all but the lowest and the highest tenth. */
    private record Spread(double low, double median, double high) {}

    Panel panel(String title) {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        for (SideFigure figure : SideFigure.values()) {
            sketch.write(figure.title(), Font.STRONG);
            chart(sketch, figure);
            sketch.strip(6);
        }
        SignLegend legend = new SignLegend(sketch);
        for (Faction side : Faction.values()) {
            legend.line(story.label(side), Paint.stroked(colour(side), 2));
        }
        return new Panel(
                title,
                sketch.picture(),
                "Turn 0 is the opening. A line shows the typical one of " + Wording.count(games.size(), "game")
                        + ", and 8 in 10 of them lie within its band. A game that has stopped keeps its last figures.");
    }

    private void chart(PictureBuilder sketch, SideFigure figure) {
        List<List<Spread>> sides = List.of(spreads(figure, Faction.UNION), spreads(figure, Faction.REBEL));
        double highest =
                sides.stream().flatMap(List::stream).mapToDouble(Spread::high).reduce(1, Math::max);
        Plot plot = new Plot(sketch.strip(HEIGHT), 0, lastTurn(), highest, MOST_LINES);
        for (Faction side : Faction.values()) {
            List<Spread> spreads = sides.get(side.ordinal());
            sketch.add(Plot.band(
                    points(plot, spreads, Spread::high),
                    points(plot, spreads, Spread::low),
                    colour(side).mix(Colour.WHITE, 0.82)));
        }
        SortedMap<Double, String> turns = new TreeMap<>();
        IntStream.rangeClosed(0, lastTurn()).forEach(turn -> turns.put((double) turn, Integer.toString(turn)));
        sketch.add(plot.axes(turns));
        for (Faction side : Faction.values()) {
            curves(sketch, plot, sides.get(side.ordinal()), side);
        }
    }

    /** A band's edges are drawn too, since the other side's band may cover it. */
    private void curves(PictureBuilder sketch, Plot plot, List<Spread> spreads, Faction side) {
        Paint edge = Paint.stroked(colour(side).mix(Colour.WHITE, 0.55), 0.7);
        sketch.add(
                Plot.curve(points(plot, spreads, Spread::low), edge),
                Plot.curve(points(plot, spreads, Spread::high), edge),
                Plot.curve(points(plot, spreads, Spread::median), Paint.stroked(colour(side), 2)));
        for (int turn = 0; turn < spreads.size(); turn++) {
            Spread spread = spreads.get(turn);
            String tip = story.label(side) + (turn == 0 ? " at the opening: " : " after turn " + turn + ": ")
                    + NumberLabels.whole(Math.round(spread.median)) + " ("
                    + NumberLabels.range(Math.round(spread.low), Math.round(spread.high)) + ")";
            sketch.add(Plot.dot(plot.at(turn, spread.median), colour(side), 1.8).about(tip, Span.NOWHERE));
        }
    }

    private List<Spread> spreads(SideFigure figure, Faction side) {
        return IntStream.rangeClosed(0, lastTurn())
                .mapToObj(turn -> games.stream()
                        .mapToDouble(game -> figure.on(game.boardAfter(turn), side))
                        .toArray())
                .map(values -> new Spread(
                        StatUtils.percentile(values, 10),
                        StatUtils.percentile(values, 50),
                        StatUtils.percentile(values, 90)))
                .toList();
    }

    private static List<Point> points(Plot plot, List<Spread> spreads, ToDoubleFunction<Spread> value) {
        return IntStream.range(0, spreads.size())
                .mapToObj(turn -> plot.at(turn, value.applyAsDouble(spreads.get(turn))))
                .toList();
    }

    private int lastTurn() {
        return games.stream().mapToInt(game -> game.boards().size() - 1).max().orElseThrow();
    }

    private static Colour colour(Faction side) {
        return side == Faction.UNION ? Colour.BLUE : Colour.RED;
    }
}
