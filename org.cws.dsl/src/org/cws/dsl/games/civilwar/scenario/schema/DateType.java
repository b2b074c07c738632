package org.cws.dsl.games.civilwar.scenario.schema;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.GAME_DATE__MONTH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.GAME_DATE__YEAR;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code March 1861}. */
public final class DateType extends ValueType<GameDate> {

    private static final Pattern WITH_DAY =
            Pattern.compile("(?:\\d\\d?(?:st|nd|rd|th|\\.)? )?(\\p{L}+)(?: \\d\\d?(?:st|nd|rd|th)?)?,? (\\d{4})");

    /** Whether it may be {@code off}, alone or after the date. */
    private final boolean deadline;

    DateType(boolean deadline) {
        super(deadline ? "a month and a year, or off" : "a month and a year", of(3, deadline ? 1865 : 1861));
        this.deadline = deadline;
        List<String> months = Choice.MONTHS.choices();
        offer(
                deadline
                        ? Stream.concat(months.stream(), Stream.of(EndingType.OFF.text()))
                                .toList()
                        : months);
    }

    public static GameDate of(int month, int year) {
        GameDate date = CivilWarFactory.eINSTANCE.createGameDate();
        date.setMonth(month);
        date.setYear(year);
        return date;
    }

    @Override
    public GameDate read(Node statement) throws InvalidValue {
        List<Literal> values = statement.values();
        if (values.size() == 1) {
            return of(0, 0);
        }
        int year = NumberReader.whole(values.get(1));
        GameDate date = CivilWarFactory.eINSTANCE.createGameDate();
        Literal month = values.get(0);
        Origins.set(date, GAME_DATE__MONTH, Sourced.of(Choice.MONTHS.read(statement, month), month.span()));
        Origins.set(
                date,
                GAME_DATE__YEAR,
                Sourced.of(values.size() > 2 ? -year : year, values.get(1).span()));
        return date;
    }

    /** A turn has no day. */
    @Override
    public Optional<String> respelt(String written) {
        Matcher date = WITH_DAY.matcher(written);
        return date.matches() && Choice.MONTHS.choices().contains(date.group(1))
                ? Optional.of(date.group(1) + " " + date.group(2))
                : Optional.empty();
    }

    @Override
    public List<Literal> write(GameDate date) {
        if (deadline && date.getMonth() == 0 && date.getYear() == 0) {
            return List.of(EndingType.OFF);
        }
        Literal month = Choice.MONTHS.write(date.getMonth()).get(0);
        long year = date.getYear();
        return deadline && year < 0
                ? List.of(month, Literal.number(-year), EndingType.OFF)
                : List.of(month, Literal.number(year));
    }

    @Override
    public Optional<String> stored(GameDate date) {
        return Optional.of("month " + date.getMonth() + ", year " + date.getYear());
    }
}
