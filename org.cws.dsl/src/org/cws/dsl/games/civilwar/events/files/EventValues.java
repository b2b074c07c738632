package org.cws.dsl.games.civilwar.events.files;

import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.schema.Factors;
import org.cws.dsl.games.civilwar.events.schema.FileNumbers;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Factor;
import org.cws.dsl.games.civilwar.model.FactorKind;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Reads the conditions, effects and chance of EVENTS.DAT, and accepts just what the game does. */
final class EventValues {
    private static final Pattern NUMBER = Pattern.compile("-?(\\d++\\.?+\\d*+|\\.\\d++)");
    private static final Pattern DIFFERENCE = Pattern.compile("\\(([^-]*)-(.*)\\)", Pattern.DOTALL);
    private static final int LONGEST_NUMBER = 200;
    private static final Map<String, FactorKind> VARIABLES =
            Map.of("year", FactorKind.YEAR, "difficulty", FactorKind.BALANCE);
    private static final Map<String, Property<BigDecimal>> CLAUSES =
            Map.of("plus ", EventSchema.EXTRA_CHANCE, "at most ", EventSchema.HIGHEST_CHANCE);

    private EventValues() {}

    static List<Condition> conditions(Span list) throws InvalidValue {
        List<Span> items = split(list, ",");
        List<Condition> conditions = new ArrayList<>();
        for (Span item : Iterables.getLast(items).length() == 0 ? items.subList(0, items.size() - 1) : items) {
            Span bare = item.trimmed();
            conditions.add(Origins.place(condition(bare), bare));
        }
        return List.copyOf(conditions);
    }

    private static Condition condition(Span item) throws InvalidValue {
        String text = EventLine.lower(item);
        int first = text.indexOf(' ');
        int last = text.lastIndexOf(' ');
        if (Subject.ONCE.getLiteral().equals(text)) {
            return Conditions.once();
        } else if (first == last) {
            throw refused(item, "a condition", "once, or three parts as in: year above 1862");
        }
        Span subject = item.part(0, first);
        Span relation = item.part(first, last).trimmed();
        return Conditions.of(
                oneOf(subject, "a subject", EnumSet.complementOf(EnumSet.of(Subject.ONCE)), Subject::getLiteral),
                oneOf(relation, "a comparison", List.of(Relation.values()), Relation::getLiteral),
                number(item.part(last + 1, item.length())));
    }

    static void readEffect(Event event, Span line) throws InvalidValue {
        Span name = line.trimmed();
        List<BigDecimal> numbers = new ArrayList<>();
        for (int space = name.text().lastIndexOf(' ');
                space >= 0 && numbers.size() <= 2 && isNumber(name.part(space + 1, name.length()));
                space = name.text().lastIndexOf(' ')) {
            numbers.add(0, number(name.part(space + 1, name.length())));
            while (name.text().charAt(space - 1) == ' ') {
                space--;
            }
            name = name.part(0, space);
        }
        Effect effect = oneOf(name, "an effect", List.of(Effect.values()), Effect::stored);
        if (effect == Effect.POINTS && numbers.size() == 1) {
            numbers.add(BigDecimal.ZERO);
        }
        if (numbers.size() != effect.amounts().size()) {
            throw new InvalidValue(LanguageCodes.WRONG_VALUE.at(
                    line,
                    EventCodes.REFUSED + ": " + effect.stored() + " takes " + (effect == Effect.POINTS ? "1 or " : "")
                            + Wording.count(effect.amounts().size(), "number") + ", not " + numbers.size()));
        }
        effect.setIn(event, numbers, line);
    }

    /** Of two clauses of a kind, the later counts. */
    static void readChance(EventTable table, Span line) throws InvalidValue {
        List<Span> parts = split(line, ",");
        List<Factor> factors = MoreLists.mapped(split(parts.get(0), " x "), factor -> factor(factor.trimmed()));
        EventSchema.TURN_CHANCE.set(table, Sourced.of(factors, parts.get(0)));
        for (Span part : parts.subList(1, parts.size())) {
            Span clause = part.trimmed();
            String words = CLAUSES.keySet().stream()
                    .filter(EventLine.lower(clause)::startsWith)
                    .findFirst()
                    .orElseThrow(() -> refused(clause, "a part of the chance", "'plus' or 'at most', and a number"));
            Span number = clause.part(words.length(), clause.length()).trimmed();
            CLAUSES.get(words).set(table, Sourced.of(number(number), number));
        }
    }

    private static Factor factor(Span item) throws InvalidValue {
        String text = EventLine.lower(item);
        Matcher difference = DIFFERENCE.matcher(text);
        boolean counted = difference.matches();
        String variable = counted ? EventLine.lower(group(item, difference, 1)) : text;
        if (VARIABLES.containsKey(variable)) {
            return Factors.of(VARIABLES.get(variable), counted ? number(group(item, difference, 2)) : BigDecimal.ZERO);
        } else if ("weight".equals(text)) {
            return Factors.of(FactorKind.WEIGHT, BigDecimal.ZERO);
        } else if (isNumber(item)) {
            return Factors.of(FactorKind.NUMBER, number(item));
        }
        throw refused(
                item,
                "a factor",
                "a number, weight, year, difficulty, (year - 1860) or (difficulty - 2), parted by ' x '");
    }

    private static Span group(Span item, Matcher match, int group) {
        return item.part(match.start(group), match.end(group)).trimmed();
    }

    /** The choice whose word is written, in any letter case. */
    static <T> T oneOf(Span written, String what, Collection<T> choices, Function<T, String> word) throws InvalidValue {
        List<String> words = choices.stream().map(word).toList();
        return choices.stream()
                .filter(choice -> word.apply(choice).equals(EventLine.lower(written)))
                .findFirst()
                .orElseThrow(() -> refused(written, what, Wording.anyOf(words)));
    }

    private static boolean isNumber(Span written) {
        return NUMBER.matcher(written.text()).matches();
    }

    private static BigDecimal number(Span written) throws InvalidValue {
        if (!isNumber(written)) {
            throw refused(written, "a number", "digits, with at most a minus and a point");
        } else if (written.length() > LONGEST_NUMBER || !FileNumbers.fits(new BigDecimal(written.text()))) {
            throw new InvalidValue(FileNumbers.tooLong(written));
        }
        return new BigDecimal(written.text()).stripTrailingZeros();
    }

    private static InvalidValue refused(Span written, String what, String expected) {
        return new InvalidValue(LanguageCodes.WRONG_VALUE
                .at(
                        written,
                        EventCodes.REFUSED + ": "
                                + (written.length() == 0
                                        ? what + " is missing"
                                        : Wording.quoted(written.text()) + " is not " + what))
                .pointer("expected " + expected)
                .help(written.text().contains(";") ? "give the comment a line of its own" : ""));
    }

    private static List<Span> split(Span list, String separator) {
        String text = EventLine.lower(list);
        List<Span> items = new ArrayList<>();
        int start = 0;
        for (int cut = text.indexOf(separator); cut >= 0; cut = text.indexOf(separator, start)) {
            items.add(list.part(start, cut));
            start = cut + separator.length();
        }
        items.add(list.part(start, text.length()));
        return items;
    }
}
