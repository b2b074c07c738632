package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CAPITAL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CASH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__LABEL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.opening.Budget;
import org.cws.dsl.games.civilwar.scenario.opening.OpeningBalance;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** What the sides start with, side by side, and how far each is from each way to win. */
final class BalancePanel {
    private static final double WIDTH = Picture.NARROW;

    private final Scenario scenario;
    private final List<OpeningBalance> sides;
    private final PictureBuilder sketch = new PictureBuilder(WIDTH);

    BalancePanel(Scenario scenario) {
        this.scenario = scenario;
        this.sides = scenario.sides().stream().map(OpeningBalance::new).toList();
    }

    Panel panel() {
        Box names = sketch.strip(20);
        for (OpeningBalance side : sides) {
            Font font = new Font(13, true, MapSymbols.colour(side.side()));

            Text name = outer(side, names.centre().y(), font.fit(side.side().getLabel(), WIDTH / 2 - 6), font);
            sketch.add(Mark.of(name).about("", Origins.of(side.side(), SIDE__LABEL)));
        }
        Function<Side, Span> map = side -> Origins.of(scenario.getMap());
        compare("Cities", OpeningBalance::cities, map);
        compare("Income of cities", side -> side.budget().cityIncome(), map);
        boolean bonus = new Budget(scenario.getUnion()).computerIncome() != 0;
        compare(
                bonus ? "Income with bonuses" : "Income with capital",
                OpeningBalance::income,
                side -> Origins.of(side, SIDE__CAPITAL));
        compare("Troops", OpeningBalance::men, side -> Origins.of(side));
        compare("Ships", side -> side.side().getFleet().size(), side -> Origins.of(side.getFleet(), FLEET__SHIPS));
        compare(
                "Opening cash",
                side -> side.budget().leastOpeningCash(),
                side -> NumberLabels.range(
                        side.budget().leastOpeningCash(), side.budget().mostOpeningCash()),
                side -> Origins.of(side, SIDE__CASH));
        sketch.heading("Ways to win");
        endings();
        capital();
        deadline();
        return new Panel(
                "Balance",
                sketch.picture(),
                gifts()
                        + " The income that a side needs must be taken from the enemy. The troops that it needs"
                        + " suppose that the enemy's stay as they are. A side with no troops left always loses.");
    }

    private String gifts() {
        StringBuilder text = new StringBuilder("Opening cash is the treasury, the cities' income and a random 0–"
                + Tunings.whole(scenario.getTuning(), "start_cash_spread"));
        sides.stream()
                .filter(side -> side.budget().favour() != 0)
                .forEach(side -> text.append(", and " + side.budget().favour() + " for the "
                        + Faction.of(side.side()).title() + " side, which the balance setting favours"));
        long bonus = new Budget(scenario.getUnion()).computerIncome();
        return text + (bonus == 0 ? "." : ". The computer's Union gets " + bonus + " more income a turn.");
    }

    private static Text outer(OpeningBalance side, double y, String text, Font font) {
        boolean left = Faction.of(side.side()) == Faction.UNION;
        return new Text(new Point(left ? 0 : WIDTH, y), left ? Align.START : Align.END, text, font);
    }

    private void compare(String name, ToLongFunction<OpeningBalance> amount, Function<Side, Span> origin) {
        compare(name, amount, side -> NumberLabels.whole(amount.applyAsLong(side)), origin);
    }

    private void compare(
            String name,
            ToLongFunction<OpeningBalance> amount,
            Function<OpeningBalance, String> text,
            Function<Side, Span> origin) {
        Box row = sketch.strip(33);
        double both = sides.stream()
                .mapToDouble(side -> Math.max(0, amount.applyAsLong(side)))
                .sum();
        sketch.add(new Text(new Point(WIDTH / 2, row.y() + 11), Align.MIDDLE, name, Font.BODY.in(Colour.MUTED)));
        sketch.add(Mark.of(PictureBuilder.meter(new Box(0, row.y() + 20, WIDTH, 6), 0, Colour.RULE)));
        for (OpeningBalance side : sides) {
            boolean left = Faction.of(side.side()) == Faction.UNION;
            double length = both == 0 ? 0 : (WIDTH - 2) * Math.max(0, amount.applyAsLong(side)) / both;
            Box half = new Box(left ? 0 : WIDTH / 2, row.y(), WIDTH / 2, row.height());
            Box bar = new Box(left ? 0 : WIDTH - length, row.y() + 20, length, 6);
            sketch.add(Mark.of(
                            new Rectangle(half, 0, Paint.NONE),
                            outer(side, row.y() + 11, Font.STRONG.fit(text.apply(side), 105), Font.STRONG),
                            new Rectangle(bar, 2, Paint.filled(MapSymbols.colour(side.side()))))
                    .about(name + ", " + side.side().getLabel() + ": " + text.apply(side), origin.apply(side.side())));
        }
    }

    private void endings() {
        long cities = sides.get(0).citiesToWin();
        if (ending("Cities", ScenarioSchema.CITIES, cities > 0, "hold " + cities + " of " + MapSchema.CITY_COUNT)) {
            progress(
                    ScenarioSchema.CITIES,
                    side -> side.cities() / (double) cities,
                    side -> side.cities() + lacking(side.citiesShort()));
        }
        int share = scenario.getVictory().getIncome();
        if (ending("Income", ScenarioSchema.INCOME, share > 0, "have " + share + "% of all that both sides earn")) {
            progress(
                    ScenarioSchema.INCOME,
                    side -> side.incomeShare() / share,
                    side -> NumberLabels.fixed(side.incomeShare(), 1) + "%" + lacking(side.incomeShort()));
        }
        int ratio = scenario.getVictory().getRatio();
        if (ending("Troops", ScenarioSchema.RATIO, ratio > 0, "outnumber by more than " + ratio + ":1")) {
            progress(
                    ScenarioSchema.RATIO,
                    side -> side.men() / Math.max(1.0, (double) side.men() + side.menShort()),
                    side -> odds(side.men(), side.enemy().men()) + lacking(side.menShort()));
        }
    }

    private static String odds(long men, long enemies) {
        return enemies <= 0 ? "unopposed" : NumberLabels.rounded(men / (double) enemies, 2) + ":1";
    }

    private static String lacking(long amount) {
        return amount > 0 ? ", needs " + NumberLabels.whole(amount) + " more" : ", has won";
    }

    /** Writes an ending's heading, and says whether it is on. */
    private boolean ending(String name, Property<Integer> property, boolean on, String goal) {
        Sourced<Integer> value = property.of(scenario.getVictory());
        heading(name, on ? goal : off(value.value()), value.origin());
        return on;
    }

    private static String off(int value) {
        return value < 0 ? "off until the player switches it on" : "off";
    }

    private void heading(String name, String goal, Span origin) {
        double y = sketch.strip(26).centre().y() + 4;
        double indent = Font.STRONG.width(name) + 6;
        Text title = new Text(new Point(0, y), Align.START, name, Font.STRONG);
        String shown = Font.BODY.fit(goal, WIDTH - indent);
        Text remark = new Text(new Point(indent, y), Align.START, shown, Font.BODY.in(Colour.MUTED));
        sketch.add(Mark.of(title, remark).about(name + ": " + goal, origin));
    }

    private void progress(
            Property<Integer> ending, Function<OpeningBalance, Double> share, Function<OpeningBalance, String> text) {
        Span origin = ending.of(scenario.getVictory()).origin();
        for (OpeningBalance side : sides) {
            Box row = sketch.strip(14);
            Font font = Font.SMALL.in(MapSymbols.colour(side.side()));
            List<Shape> shapes = new ArrayList<>(
                    PictureBuilder.meter(new Box(0, row.y() + 4, 170, 6), share.apply(side), font.colour()));
            shapes.add(Text.fitted(new Point(178, row.centre().y()), Align.START, text.apply(side), font, WIDTH - 178));
            sketch.add(Mark.of(shapes).about(side.side().getLabel() + ": " + text.apply(side), origin));
        }
    }

    private void capital() {
        boolean on = scenario.getVictory().getCapital() > 0;
        if (!ending("Capital", ScenarioSchema.CAPITAL, on, "take the enemy's")) {
            return;
        }
        for (OpeningBalance side : sides) {
            Side enemy = side.side().enemy();
            OptionalInt roads = side.roadsToEnemyCapital();
            String text = Optional.ofNullable(enemy.getCapital())
                    .map(city -> city.getLabel()
                            + (roads.isPresent()
                                    ? " is " + Wording.count(roads.getAsInt(), "road") + " from the nearest "
                                            + side.side().getLabel() + " army"
                                    : " is out of every " + side.side().getLabel() + " army's reach"))
                    .orElse("The " + enemy.getLabel() + " side has no capital");
            sketch.add(Mark.of(sketch.paragraph(text, Font.SMALL.in(MapSymbols.colour(side.side())), 0))
                    .about(text, Origins.of(enemy, SIDE__CAPITAL)));
        }
    }

    private void deadline() {
        Sourced<GameDate> deadline = ScenarioSchema.DEADLINE.of(scenario.getVictory());
        int year = deadline.value().getYear();
        heading("Time", year > 0 ? "last until " + date(scenario, deadline.value()) : off(year), deadline.origin());
        if (year > 0) {
            OptionalInt turns = OpeningBalance.turnsToDeadline(scenario);
            sketch.write(
                    turns.isPresent()
                            ? "The " + scenario.getRebel().getLabel() + " side wins after "
                                    + Wording.count(turns.getAsInt(), "turn")
                            : "No turn falls on the deadline, so it never comes",
                    Font.SMALL.in(MapSymbols.colour(scenario.getRebel())));
        }
    }

    /** "May 1861", with the scenario's own name for the month. */
    static String date(Scenario scenario, GameDate date) {
        int month = date.getMonth();
        List<Sourced<String>> months = ScenarioSchema.monthLabels(scenario);
        return (month >= 1 && month <= months.size() ? months.get(month - 1) + " " : "") + date.getYear();
    }
}
