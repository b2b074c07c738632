package org.cws.dsl.games.civilwar.events.preview;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.games.civilwar.events.odds.EventLists;
import org.cws.dsl.games.civilwar.events.odds.EventOdds;
import org.cws.dsl.games.civilwar.events.odds.Reachability;
import org.cws.dsl.games.civilwar.events.odds.Situation;
import org.cws.dsl.games.civilwar.events.odds.Situations;
import org.cws.dsl.games.civilwar.events.odds.TurnChance;
import org.cws.dsl.games.civilwar.events.odds.UnreachableReason;
import org.cws.dsl.games.civilwar.events.odds.WarYears;
import org.cws.dsl.games.civilwar.events.odds.WholeGameOdds;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.source.EventPrinter;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** The panels of events. */
public final class EventIllustrator implements Illustrator<EventTable> {
    private static final int MOST_YEARS = 12;

    @Override
    public String summary(EventTable table) {
        return table.getEvents().size() + " of " + EventFile.MOST_EVENTS + " events and "
                + Conditions.allOf(table).size()
                + " of " + EventFile.MOST_CONDITIONS
                + " conditions, for Civil War Strategy 1.7.";
    }

    @Override
    public List<Panel> panels(EventTable table, Context context) {
        if (!EventLists.arePlayable(table)) {
            PictureBuilder picture = new PictureBuilder(Picture.NARROW);
            picture.write("The chances are shown once the errors are mended.", Font.BODY);
            return List.of(new Panel("Each event's chance in a turn", picture.picture()));
        }
        WarYears war = WarYears.of(table);
        List<Integer> years = war.all().limit(MOST_YEARS).boxed().toList();
        List<UnreachableReason> obstacles = Reachability.obstacles(table);
        return List.of(eachEvent(table, war, years, ownEvents(context)), never(obstacles), anyEvent(table, years));
    }

    private static Panel eachEvent(EventTable table, WarYears war, List<Integer> years, Set<String> own) {
        Rows rows = new Rows(years, table, war, new WholeGameOdds(table), own);
        List<YearGrid.Group> groups = Stream.of(
                        rows.group("Announcements", Colour.MUTED, Event::isAnnouncement),
                        rows.group("Favoring the Union", Colour.BLUE, event -> favors(event, 1)),
                        rows.group("Favoring the Rebels", Colour.RED, event -> favors(event, 2)))
                .filter(group -> !group.rows().isEmpty())
                .toList();
        return YearGrid.panel(
                "Each event's chance in a turn",
                years,
                groups,
                "Each cell is the event's chance in its likeliest turn of that year. That counts the chance of any"
                        + " event, which side it falls to, the events ahead in the list, and those that lead to it.",
                "'Whole game' is the chance that it happens at least once in all "
                        + Wording.count(war.all().count() * Situation.TURNS.size(), "turn")
                        + ", give or take about 1 in 100."
                        + (own.isEmpty()
                                ? ""
                                : " The events that this event table adds or changes are marked in yellow."),
                "Assumed: a Union player, so that 7 in 10 events favor the Rebels; balance 3; realism on and 20 cities"
                        + " a side, unless a row says otherwise; every effect is possible. A year's cell supposes that the"
                        + " other 'once' events have happened already.",
                (war.stated()
                                ? "The events are for " + war + "."
                                : "The years are a guess; first_year and last_year state them.")
                        + (war.all().count() > years.size() ? " The first " + MOST_YEARS + " are shown." : ""));
    }

    private static boolean favors(Event event, int side) {
        return !event.isAnnouncement() && Objects.equals(event.getFavors(), side);
    }

    /** The rows of the events, in groups. */
    private record Rows(List<Integer> years, EventTable table, WarYears war, WholeGameOdds wholeGame, Set<String> own) {
        YearGrid.Group group(String title, Colour colour, Predicate<Event> belongs) {
            return new YearGrid.Group(
                    title,
                    "Whole game",
                    colour,
                    table.getEvents().stream().filter(belongs).map(this::row).toList());
        }

        private YearGrid.Row row(Event event) {
            EventOdds odds = EventOdds.of(table, event);
            boolean yours = own.contains(event.getName());
            return new YearGrid.Row(
                    new YearGrid.Label(
                            event.getName() + (yours ? " (yours)" : "") + exceptions(odds),
                            caption(event),
                            yours,
                            Origins.of(event)),
                    years.stream().map(year -> cell(odds, year)).toList(),
                    Optional.of(inWholeGame(odds)));
        }

        /** The share is a sample's, so it gets no decimals, and only the turns' own odds can say "never". */
        private YearGrid.Cell inWholeGame(EventOdds odds) {
            double share = wholeGame.of(odds);
            long percent = Math.round(100 * share);
            String text = percent > 0 ? percent + "%" : odds.mean(war) > 0 ? "<1%" : YearGrid.percent(0);
            return new YearGrid.Cell(share, text, odds.event().getName() + " at least once in " + war + ": " + text);
        }
    }

    /** What a variant adds or changes. Where nothing is inherited, no event stands out. */
    private static Set<String> ownEvents(Context context) {
        return context.written().stream()
                .filter(written -> context.contributors().stream().anyMatch(other -> other != written))
                .flatMap(written -> written.children(EventSchema.EVENT).stream())
                .map(Node::nameText)
                .collect(Collectors.toSet());
    }

    private static String exceptions(EventOdds odds) {
        return (odds.cities() == Situations.HALF_OF_THE_CITIES
                        ? ""
                        : ", with " + Wording.count(odds.cities(), "city", "cities"))
                + (odds.realism() == 0 ? ", with realism off" : "");
    }

    /** "cash 100 · chance 30% · if cities are at least 12". */
    private static String caption(Event event) {
        Stream<String> statements = Stream.concat(
                        EventPrinter.effect(event).stream(), EventPrinter.conditions(event).stream())
                .map(SourcePrinter::statement);
        Stream<String> traits = Stream.of(
                event.getBeneficiary() == null ? "" : "for " + EventSchema.SIDES.show(event.getBeneficiary()),
                event.isUnlisted() ? "unlisted" : "",
                event.isSilent() ? "silent" : "");
        return Stream.concat(statements, traits)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" \u00B7 "));
    }

    private static YearGrid.Cell cell(EventOdds odds, int year) {
        double best = 0;
        StringBuilder tip = new StringBuilder(odds.event().getName() + " in " + year);
        for (int month : Situation.TURNS) {
            double chance = odds.in(year, month);
            best = Math.max(best, chance);
            tip.append('\n').append(Choice.MONTHS.show(month)).append(": ").append(YearGrid.percent(chance));
        }
        return new YearGrid.Cell(best, tip.toString());
    }

    private static Panel never(List<UnreachableReason> obstacles) {
        return new Panel(
                        "Events that can never happen",
                        reasons(obstacles, Picture.WIDE),
                        "This is true for any settings, any number of cities and all twelve months.")
                .whenNarrow(() -> reasons(obstacles, Picture.NARROW));
    }

    private static Picture reasons(List<UnreachableReason> obstacles, double width) {
        PictureBuilder picture = new PictureBuilder(width);
        for (UnreachableReason obstacle : obstacles) {
            String line = obstacle.event().getName() + ": " + obstacle.reason() + ".";
            picture.add(Mark.of(picture.paragraph(line, Font.BODY, 0)).about(line, Origins.of(obstacle.event())));
            picture.strip(4);
        }
        if (obstacles.isEmpty()) {
            picture.write("None: every event can happen.", Font.BODY);
        }
        return picture.picture();
    }

    private static YearGrid.Row atBalance(EventTable table, List<Integer> years, int balance) {
        int weight = TurnChance.unionWeight(balance);
        return new YearGrid.Row(
                new YearGrid.Label(
                        "Balance " + balance,
                        "weight " + weight,
                        false,
                        Origins.of(table, Literals.EVENT_TABLE__CHANCE)),
                years.stream()
                        .map(year -> new YearGrid.Cell(
                                TurnChance.of(table, year, balance, weight),
                                "For a Rebel player: "
                                        + YearGrid.percent(TurnChance.of(table, year, balance, balance))))
                        .toList(),
                Optional.empty());
    }

    private static Panel anyEvent(EventTable table, List<Integer> years) {
        List<YearGrid.Row> rows = IntStream.rangeClosed(1, TurnChance.HIGHEST_WEIGHT)
                .mapToObj(balance -> atBalance(table, years, balance))
                .toList();
        return YearGrid.panel(
                "The chance of any random event",
                years,
                List.of(new YearGrid.Group("", "", Colour.MUTED, rows)),
                "For a Union player, or two players. For a Rebel player the weight equals the balance. "
                        + "The weight also multiplies cash, ships and men. "
                        + "Early releases of version 1.7 have no events with two players.");
    }
}
