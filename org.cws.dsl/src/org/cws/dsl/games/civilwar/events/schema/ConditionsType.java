package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code year is 1864 and month is after May}. */
public final class ConditionsType extends ConditionalType<List<Condition>> {
    public static final ConditionsType TYPE = new ConditionsType();

    private ConditionsType() {
        super(
                "conditions joined by 'and'",
                List.of(
                        Conditions.of(Subject.YEAR, Relation.ABOVE, BigDecimal.valueOf(1862)),
                        Conditions.of(Subject.CITIES, Relation.AT_LEAST, BigDecimal.valueOf(12))));
        separateBy(" and ");
    }

    @Override
    public List<Condition> read(Node statement) throws InvalidValue {
        return MoreLists.mapped(
                statement.values(), written -> Origins.place(condition(statement, written), written.span()));
    }

    private static Condition condition(Node statement, Literal written) throws InvalidValue {
        Literal word = written.part(0);

        Subject subject = Optional.ofNullable(Subject.get(word.text()))
                .orElseThrow(() -> new InvalidValue(LanguageCodes.WRONG_VALUE
                        .at(word.span(), "a condition cannot test " + Wording.quoted(word.text()))
                        .pointer("known: " + Wording.allOf(Conditions.SUBJECTS))
                        .suggesting(word.text(), Conditions.SUBJECTS)));
        if (subject == Subject.ONCE) {
            return Conditions.once();
        }
        Relation relation = Conditions.relation(written.part(1).text());
        Literal threshold = written.part(2);
        if (subject == Subject.REALISM
                && relation == Relation.IS
                && Choice.SWITCH.choices().contains(threshold.text())) {
            return realism("on".equals(threshold.text()));
        }
        // Messages then speak of the subject: "month takes ...".
        Node test = statement
                .withMember(new Property<>(subject.getLiteral(), measureOf(subject), Conditions.help(subject)))
                .withValues(List.of(threshold));
        return Conditions.of(subject, relation, threshold(test, subject, threshold));
    }

    /** Early builds count a higher realism as 2. */
    private static Condition realism(boolean on) {
        return Conditions.of(
                Subject.REALISM, on ? Relation.AT_LEAST : Relation.IS, on ? BigDecimal.ONE : BigDecimal.ZERO);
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
                .map(mistake::rewriteAs)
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
    public List<Literal> write(List<Condition> conditions) {
        return conditions.stream().map(ConditionsType::literal).toList();
    }

    /** Prints one condition. */
    public static Literal literal(Condition condition) {
        Subject subject = condition.getSubject();
        Literal word = Literal.word(subject.getLiteral());
        boolean on = condition.getThreshold().signum() != 0;
        if (subject == Subject.ONCE) {
            return Literal.of(Literal.Kind.WORDS, word);
        } else if (subject == Subject.REALISM
                && Conditions.stored(List.of(condition)).equals(Conditions.stored(List.of(realism(on))))) {
            return Literal.of(Literal.Kind.WORDS, word, Literal.word("is"), Literal.word(on ? "on" : "off"));
        }
        Literal number = measureOf(subject).literal(condition.getThreshold());
        return Literal.of(
                Literal.Kind.WORDS,
                word,
                Literal.word(Conditions.spelling(condition.getRelation(), subject)),
                subject == Subject.MONTH ? month(number) : number);
    }

    private static Literal month(Literal number) {
        return number.text().matches("\\d\\d?")
                ? Choice.MONTHS.write(Integer.parseInt(number.text())).get(0)
                : Literal.of(Literal.Kind.RAW, number);
    }

    @Override
    public String remedyForTwo() {
        return "join the conditions with 'and'";
    }

    @Override
    public Optional<String> stored(List<Condition> conditions) {
        return Optional.of(Conditions.stored(conditions));
    }
}
