package org.cws.dsl.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds each label a place near its symbol where it covers no other label or symbol, and few lines. */
public final class LabelPlacer {
    /** What makes a label the same in the next drawing. */
    public record Subject(String kind, Point anchor) {}

    /**
     * A label that wants a place.
     *
     * @param kind what tells it from the other labels of its symbol
     * @param radius the room that its symbol takes
     * @param urgency how much it minds standing far away; 1 is usual
     */
    public record Wish(String kind, Point anchor, double radius, double width, double height, double urgency) {
        public Subject subject() {
            return new Subject(kind, anchor);
        }
    }

    /** A line that labels should rather not cover. */
    public record Line(Point from, Point to) {}

    /** A label's place, the point of it that is nearest to its symbol, and its number among the places around that. */
    public record Place(Wish wish, Box box, Point tie, int number) {
        /** Whether it stands so far off that a line must lead to it. */
        public boolean isRemote() {
            return gap() > NEAR;
        }

        public double gap() {
            return wish.anchor.distance(tie) - wish.radius;
        }
    }

    private record Option(Place place, double cost) {}

    private static final double NEAR = 4;
    private static final double[] DISTANCES = {1.5, 8, 15, 24, 36, 52, 72, 100, 140};
    private static final int DIRECTIONS = 24;
    private static final int ROUNDS = 2;
    private static final int TRIES = 16;
    private static final double MARGIN = 1.5;
    private static final double COVERING = 2000;
    private static final double CROSSING_LINE = 7;
    private static final double CROSSING_LEADER = 45;
    private static final double AMBIGUOUS = 25;

    /** A label leaves its earlier place only so as not to cover something. */
    private static final double MOVING = COVERING / 2;

    /** No more move aside for one label. Among cities that lie in a heap, moving all would take many seconds. */
    private static final int MOST_MOVED = 6;

    private final Box frame;
    private final List<Box> symbols;
    private final List<Line> lines;
    private final Map<Wish, List<Option>> known = new IdentityHashMap<>();

    private final Map<Subject, Integer> earlier;

    /** @param earlier the numbers of the places that labels had in the last drawing */
    public LabelPlacer(Box frame, List<Box> symbols, List<Line> lines, Map<Subject, Integer> earlier) {
        this.earlier = earlier;
        this.frame = frame;
        this.symbols = symbols;
        this.lines = lines;
    }

    /** The places, in the order of the wishes. Each label takes its best place in turn; then the worst off push in. */
    public List<Place> place(List<Wish> wishes) {
        List<List<Option>> options = wishes.stream()
                .map(wish -> known.computeIfAbsent(wish, this::options))
                .toList();
        List<Integer> hardestFirst = IntStream.range(0, wishes.size())
                .boxed()
                .sorted(Comparator.comparing((Integer i) ->
                                !earlier.containsKey(wishes.get(i).subject()))
                        .thenComparingDouble(i -> -wishes.get(i).urgency * COVERING - crowding(options.get(i))))
                .toList();
        Option[] chosen = new Option[wishes.size()];
        for (int i : hardestFirst) {
            chosen[i] = best(options.get(i), chosen);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (int i : hardestFirst) {
                chosen = improve(i, options, chosen);
            }
        }
        return Arrays.stream(chosen).map(Option::place).toList();
    }

    /** Tries a label in its better places, with those that are in the way moving aside, and keeps what is best for all. */
    private static Option[] improve(int label, List<List<Option>> options, Option[] chosen) {
        Option[] best = chosen;
        double mostSaved = 0;
        double present = chosen[label].cost + conflicts(chosen[label], chosen);
        for (Option option : options.get(label).subList(0, TRIES)) {
            if (option.cost >= present) {
                break;
            }
            int[] inTheWay = IntStream.range(0, chosen.length)
                    .filter(i -> i != label && conflict(option.place, chosen[i].place) > 0)
                    .toArray();
            if (inTheWay.length > MOST_MOVED) {
                continue;
            }
            Option[] trial = chosen.clone();
            trial[label] = option;
            for (int i : inTheWay) {
                trial[i] = null;
                trial[i] = best(options.get(i), trial);
            }
            double saved = costOfDifferences(chosen, trial) - costOfDifferences(trial, chosen);
            if (saved > mostSaved) {
                mostSaved = saved;
                best = trial;
            }
        }
        return best;
    }

    /** What the labels cost that stand elsewhere in the other arrangement. A conflict between two of them counts once. */
    private static double costOfDifferences(Option[] arrangement, Option[] other) {
        Option[] uncounted = arrangement.clone();
        double cost = 0;
        for (int i = 0; i < arrangement.length; i++) {
            if (arrangement[i] != other[i]) {
                uncounted[i] = null;
                cost += arrangement[i].cost + conflicts(arrangement[i], uncounted);
            }
        }
        return cost;
    }

    private static double crowding(List<Option> options) {
        return Math.min(COVERING / 10, options.get(DIRECTIONS / 2).cost);
    }

    private static Option best(List<Option> options, Option[] others) {
        Option best = options.get(0);
        double least = Double.MAX_VALUE;
        for (int i = 0; i < options.size() && options.get(i).cost < least; i++) {
            double cost = options.get(i).cost + conflicts(options.get(i), others, least - options.get(i).cost);
            if (cost < least) {
                least = cost;
                best = options.get(i);
            }
        }
        return best;
    }

    private static double conflicts(Option option, Option[] others) {
        return conflicts(option, others, Double.MAX_VALUE);
    }

    /** It stops counting once the cost is too high to matter. */
    private static double conflicts(Option option, Option[] others, double tooHigh) {
        double cost = 0;
        for (int i = 0; i < others.length && cost <= tooHigh; i++) {
            cost += others[i] == null || others[i] == option ? 0 : conflict(option.place, others[i].place);
        }
        return cost;
    }

    private static double conflict(Place one, Place other) {
        double overlap = one.box.grown(MARGIN).overlap(other.box);
        return (overlap > 0 ? COVERING + overlap : 0)
                + (one.isRemote() && other.box.isCrossed(one.wish.anchor, one.tie) ? CROSSING_LEADER : 0)
                + (other.isRemote() && one.box.isCrossed(other.wish.anchor, other.tie) ? CROSSING_LEADER : 0);
    }

    /** The places around a symbol, the best first, with what they cost whatever the other labels do. */
    private List<Option> options(Wish wish) {
        List<Option> options = new ArrayList<>();
        Integer stayed = earlier.get(wish.subject());
        Box around =
                new Box(wish.anchor.x() - wish.width, wish.anchor.y() - wish.height, 2 * wish.width, 2 * wish.height);
        for (double distance : DISTANCES) {
            Box region = around.grown(wish.radius + distance + NEAR);
            List<Box> nearSymbols = symbols.stream()
                    .filter(symbol -> region.overlap(symbol) > 0)
                    .toList();
            List<Line> nearLines = lines.stream()
                    .filter(line -> region.isCrossed(line.from, line.to))
                    .toList();
            for (int step = 0; step < DIRECTIONS; step++) {
                double degrees = 360.0 * step / DIRECTIONS;
                Point unit = new Point(0, 0).polar(1, degrees);
                Point tie = wish.anchor.polar(wish.radius + distance, degrees);
                Box box = new Box(
                        tie.x() + (lean(unit.x() * 2) - 1) * wish.width / 2,
                        tie.y() + (lean(unit.y() * 1.3) - 1) * wish.height / 2,
                        wish.width,
                        wish.height);
                Place place = new Place(wish, box, box.nearest(wish.anchor), options.size());
                double taste = (step % (DIRECTIONS / 4) == 0 ? 0 : 2) + (1 - unit.x()) / 2;
                double remoteness = (distance + (place.isRemote() ? 8 : 0)) * wish.urgency;
                double moving = stayed == null || stayed == place.number ? 0 : MOVING;
                options.add(
                        new Option(place, remoteness + taste + moving + obstruction(place, nearSymbols, nearLines)));
            }
        }
        options.sort(Comparator.comparingDouble(Option::cost));
        return options;
    }

    private static double lean(double share) {
        return Math.max(-1, Math.min(1, share));
    }

    private double obstruction(Place place, List<Box> nearSymbols, List<Line> nearLines) {
        double cost = frame.contains(place.box) ? 0 : COVERING * 100;
        Box reach = place.box.grown(NEAR);
        for (Box symbol : nearSymbols) {
            boolean own = symbol.contains(place.wish.anchor);
            double overlap = place.box.overlap(symbol);
            if (overlap > 0) {
                cost += COVERING + overlap;
            } else if (!own && reach.overlap(symbol) > 0) {
                cost += AMBIGUOUS;
            }
            if (!own && place.isRemote() && symbol.isCrossed(place.wish.anchor, place.tie)) {
                cost += CROSSING_LEADER;
            }
        }
        for (Line line : nearLines) {
            cost += place.box.isCrossed(line.from, line.to) ? CROSSING_LINE : 0;
        }
        return cost;
    }
}
