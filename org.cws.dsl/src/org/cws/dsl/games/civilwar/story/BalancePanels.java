package org.cws.dsl.games.civilwar.story;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.games.civilwar.play.GameEnding;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The head of a story: its balance with the intervals drawn, and how its games stopped. */
record BalancePanels(Story story) {
    private static final double ROW = 22;

    List<Panel> panels() {
        return List.of(balance(), endings());
    }

    private Panel balance() {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        BalanceWords words = new BalanceWords(story);
        List<Optional<MeanInterval>> leads = Stream.concat(Stream.of(story), story.base().stream())
                .map(each -> each.strength().map(share -> new MeanInterval(share.mean() - Gauge.EVEN, share.margin())))
                .toList();
        intervals(sketch, Gauge.STRENGTH, words.shares(), leads, "even");
        if (story.base().isPresent()) {
            for (Gauge gauge : Gauge.values()) {
                List<Shift> shifts = story.shifts(gauge);
                sketch.heading(BalanceWords.heading(gauge));
                intervals(
                        sketch,
                        gauge,
                        shifts.stream().map(words::sentence).toList(),
                        shifts.stream().map(Shift::size).toList(),
                        "no shift");
            }
        }
        return new Panel(
                "Balance",
                sketch.picture(),
                "Troops, income and forts all show in how many men a side can keep in the field. Each figure is the"
                        + " average of the first "
                        + Gauge.TURNS
                        + " turns. Its bar shows how far luck may have moved it: the true figure lies within the bar"
                        + " 19 times in 20. Four times as many games make a bar half as long.");
    }

    /** Each estimate under its sentence, all on one axis that has 0 in its middle. */
    private void intervals(
            PictureBuilder sketch,
            Gauge gauge,
            List<String> sentences,
            List<Optional<MeanInterval>> rows,
            String middle) {
        // So that a small shift looks small.
        double leastReach = gauge == Gauge.STRENGTH ? 10 : 2;
        double reach = rows.stream()
                .flatMap(Optional::stream)
                .mapToDouble(row -> 1.1 * (Math.abs(row.mean()) + row.margin()))
                .reduce(leastReach, Math::max);
        for (int row = 0; row < rows.size(); row++) {
            sketch.strip(4);
            sketch.write(sentences.get(row), Font.BODY);
            rows.get(row)
                    .ifPresent(
                            found -> interval(sketch, new MeanInterval(found.mean() / reach, found.margin() / reach)));
        }
        if (rows.stream().anyMatch(Optional::isPresent)) {
            BalanceWords words = new BalanceWords(story);
            Point centre = sketch.strip(Font.SMALL.lineHeight()).centre();
            sketch.add(
                    new Shape.Text(new Point(0, centre.y()), Align.START, words.direction(gauge, false), Font.SMALL),
                    new Shape.Text(centre, Align.MIDDLE, middle, Font.SMALL),
                    new Shape.Text(
                            new Point(sketch.width(), centre.y()),
                            Align.END,
                            words.direction(gauge, true),
                            Font.SMALL));
        }
    }

    /** The axis runs from -1 to 1. */
    private static void interval(PictureBuilder sketch, MeanInterval scaled) {
        Box row = sketch.strip(ROW);
        Point centre = row.centre();
        double half = row.width() / 2;
        Colour colour = scaled.low() > 0 || scaled.high() < 0 ? Colour.INK : Colour.MUTED.mix(Colour.WHITE, 0.3);
        sketch.add(
                Shape.line(centre.plus(-half, 0), centre.plus(half, 0), Paint.stroked(Colour.RULE, 1.5)),
                Shape.line(
                        centre.plus(half * scaled.low(), 0),
                        centre.plus(half * scaled.high(), 0),
                        Paint.stroked(colour.mix(Colour.WHITE, 0.5), 6)),
                Shape.line(centre.plus(0, -8), centre.plus(0, 8), Paint.stroked(Colour.INK, 1)),
                new Shape.Circle(centre.plus(half * scaled.mean(), 0), 5, Paint.filled(colour)));
    }

    private Panel endings() {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        story.seats().forEach((seat, games) -> {
            sketch.heading("With the " + story.seating(seat));
            double length = games.stream()
                    .mapToInt(game -> game.verdict().turns())
                    .average()
                    .orElseThrow();
            sketch.fact("Turns, on average", NumberLabels.fixed(length, 1), Span.NOWHERE);
            games.stream()
                    .collect(Collectors.groupingBy(BalancePanels::ending, TreeMap::new, Collectors.toList()))
                    .forEach((ending, some) -> {
                        sketch.strip(3);
                        sketch.write(
                                Wording.count(some.size(), "game") + " " + turns(some) + ": " + ending, Font.SMALL);
                    });
        });
        return new Panel("How the games stopped", sketch.picture());
    }

    private static String ending(TestedGame game) {
        GameEnding outcome = game.verdict().outcome();
        return outcome == GameEnding.ENDED ? game.verdict().message() : outcome.word();
    }

    private static String turns(List<TestedGame> games) {
        IntSummaryStatistics turns =
                games.stream().mapToInt(game -> game.verdict().lastTurn()).summaryStatistics();
        return "in turn " + NumberLabels.range(turns.getMin(), turns.getMax());
    }
}
