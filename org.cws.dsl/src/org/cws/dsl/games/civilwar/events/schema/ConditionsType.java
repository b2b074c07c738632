package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.values.Condition;
import org.cws.dsl.games.civilwar.events.values.Relation;
import org.cws.dsl.games.civilwar.events.values.Subject;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code year is 1864 and month is after May}. */
public enum ConditionsType implements ValueType<List<Sourced<Condition>>> {
    TYPE;

    /** Early builds count a higher realism as 2. */
    private static final Condition REALISM_ON = new Condition(Subject.REALISM, Relation.AT_LEAST, BigDecimal.ONE);

    private static final Condition REALISM_OFF = new Condition(Subject.REALISM, Relation.IS, BigDecimal.ZERO);
    private static final Map<String, Condition> REALISM = Map.of("on", REALISM_ON, "off", REALISM_OFF);

    @Override
    public List<Sourced<Condition>> read(Node statement) throws InvalidValue {
        List<Sourced<Condition>> conditions = new ArrayList<>();
        for (Literal written : statement.values()) {
            conditions.add(Sourced.of(condition(statement, written), written.span()));
        }
        return List.copyOf(conditions);
    }

    private static Condition condition(Node statement, Literal written) throws InvalidValue {
        Literal word = written.part(0);
        List<String> known = Stream.of(Subject.values()).map(Subject::word).toList();
        Subject subject = Subject.named(word.text())
                .orElseThrow(() -> new InvalidValue(LanguageCodes.WRONG_VALUE
                        .at(word.span(), "a condition cannot test " + Wording.quoted(word.text()))
                        .pointer("known: " + Wording.allOf(known))
                        .suggesting(word.text(), known)));
        if (subject == Subject.ONCE) {
            return Condition.ONCE;
        }
        Relation relation = Relation.written(written.part(1).text());
        Literal threshold = written.part(2);
        if (subject == Subject.REALISM && relation == Relation.IS && REALISM.containsKey(threshold.text())) {
            return REALISM.get(threshold.text());
        }
        // Messages then speak of the subject: "month takes ...".
        Node test = statement
                .withMember(new Property<>(subject.word(), measureOf(subject), subject.help()))
                .withValues(List.of(threshold));
        return new Condition(subject, relation, threshold(test, subject, threshold));
    }

    private static BigDecimal threshold(Node test, Subject subject, Literal written) throws InvalidValue {
        if (written.is(Literal.Kind.RAW)) {
            return Measure.PLAIN.read(test, written.part(0));
        } else if (subject == Subject.REALISM && !written.is(Literal.Kind.NUMBER)) {
            throw new InvalidValue(LanguageCodes.WRONG_VALUE
                    .at(written.span(), "realism is either on or off")
                    .help("write realism is on, or realism is off"));
        } else if (subject != Subject.MONTH) {
            return measureOf(subject).read(test);
        } else if (Choice.MONTHS.choices().contains(written.text())) {
            return BigDecimal.valueOf(Choice.MONTHS.read(test));
        }
        Diagnostic mistake = InvalidValue.mismatch(test, written.span(), "the name of a month");
        throw new InvalidValue(monthMeant(written.text())
                .map(month -> mistake.help("write " + month).fix(Fix.replacing(written.span(), month)))
                .orElseGet(() -> mistake.suggesting(written.text(), Choice.MONTHS.choices())));
    }

    /** The month of a number, or of its first letters. */
    static Optional<String> monthMeant(String written) {
        return written.matches("\\d\\d?")
                ? Choice.MONTHS.word(Integer.parseInt(written))
                : Choice.MONTHS.choices().stream()
                        .filter(month ->
                                written.length() > 2 && month.regionMatches(true, 0, written, 0, written.length()))
                        .findFirst();
    }

    private static Measure measureOf(Subject subject) {
        return subject == Subject.ROLL ? Measure.SHARE : Measure.PLAIN;
    }

    @Override
    public List<Literal> write(List<Sourced<Condition>> conditions) {
        return conditions.stream().map(condition -> literal(condition.value())).toList();
    }

    /** One condition as a source says it. */
    public static Literal literal(Condition condition) {
        Subject subject = condition.subject();
        Literal word = Literal.word(subject.word());
        if (subject == Subject.ONCE) {
            return Literal.of(Literal.Kind.WORDS, word);
        } else if (REALISM.containsValue(condition)) {
            return Literal.of(
                    Literal.Kind.WORDS,
                    word,
                    Literal.word(Relation.IS.spelling(subject)),
                    Literal.word(REALISM_ON.equals(condition) ? "on" : "off"));
        }
        Literal number = measureOf(subject).literal(condition.threshold());
        return Literal.of(
                Literal.Kind.WORDS,
                word,
                Literal.word(condition.relation().spelling(subject)),
                subject == Subject.MONTH ? month(number) : number);
    }

    private static Literal month(Literal number) {
        return number.text().matches("\\d\\d?")
                ? Choice.MONTHS.write(Integer.parseInt(number.text())).get(0)
                : Literal.of(Literal.Kind.RAW, number);
    }

    @Override
    public String spell(List<Literal> values) {
        return values.stream().map(Literal::spelling).collect(Collectors.joining(" and "));
    }

    @Override
    public Optional<String> respelt(String written) {
        return MiswrittenConditions.respelt(written);
    }

    @Override
    public Optional<String> objection(String written) {
        return MiswrittenConditions.objection(written);
    }

    @Override
    public String remedyForTwo() {
        return "join the conditions with 'and'";
    }

    @Override
    public String describe() {
        return "conditions joined by 'and'";
    }

    @Override
    public List<Sourced<Condition>> example() {
        return List.of(
                Sourced.of(new Condition(Subject.YEAR, Relation.ABOVE, BigDecimal.valueOf(1862)), Span.NOWHERE),
                Sourced.of(new Condition(Subject.CITIES, Relation.AT_LEAST, BigDecimal.valueOf(12)), Span.NOWHERE));
    }

    @Override
    public Optional<String> stored(List<Sourced<Condition>> conditions) {
        return Optional.of(Condition.stored(conditions));
    }
}
