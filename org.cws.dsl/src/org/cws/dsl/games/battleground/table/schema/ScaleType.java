package org.cws.dsl.games.battleground.table.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code cavalry in clear, field by 150%} or {@code fire table by 1/3 in 18 columns}. */
final class ScaleType extends ValueType<ScaleRequest> {

    private static final String COLUMNS = "columns";
    private static final String IN = "in";
    private static final String WEAPON = CombatSchema.WEAPON.keyword();

    private static final ScaleRequest TYPICAL = new ScaleRequest(
            List.of(Literal.word(Ground.CLEAR.getLiteral())),
            List.of(),
            List.of(),
            ScaleFactor.percent(BigDecimal.valueOf(150)),
            Optional.empty());

    ScaleType() {
        super("what to multiply, 'by', and a percentage or a fraction", TYPICAL);
        countIn("%");
        offer(Stream.of(
                        ScaleSchema.GROUNDS,
                        ScaleSchema.COLUMNS,
                        List.of(ScaleSchema.ALLOWANCE, ScaleSchema.ALL_WEAPONS),
                        ScaleSchema.RESULT_TABLES)
                .flatMap(List::stream)
                .toList());
    }

    @Override
    public ScaleRequest read(Node statement) throws InvalidValue {
        List<Literal> values = statement.values();
        List<Literal> subjects = subjects(values);
        List<Literal> names =
                subjects.stream().filter(value -> value.is(Literal.Kind.WORD)).toList();
        List<Literal> rows = listed(subjects, IN);
        if (rows.size() == 1 && ScaleSchema.isAllowance(rows.get(0))) {
            checkArms(names);
        } else {
            checkNames(names);
            checkColumns(names, rows);
        }
        return new ScaleRequest(
                names,
                rows,
                listed(subjects, WEAPON),
                factor(statement, values.get(subjects.size())),
                values.size() > subjects.size() + 1
                        ? Optional.of(width(values.get(values.size() - 1), subjects))
                        : Optional.empty());
    }

    /** All that stands before 'by'. */
    private static List<Literal> subjects(List<Literal> values) {
        return values.stream()
                .takeWhile(value -> value.is(Literal.Kind.WORD) || value.is(Literal.Kind.NAMES))
                .toList();
    }

    private static List<Literal> listed(List<Literal> subjects, String word) {
        return subjects.stream()
                .filter(value -> value.is(Literal.Kind.NAMES) && value.text().equals(word))
                .flatMap(value -> value.parts().stream())
                .toList();
    }

    private static void checkArms(List<Literal> names) throws InvalidValue {
        for (Literal name : names) {
            if (!ScaleSchema.ARMS.contains(name.text())) {
                throw new InvalidValue(LanguageCodes.UNKNOWN_NAME
                        .at(name.span(), "there is no allowance for " + Wording.quoted(name.text()))
                        .pointer("known: " + String.join(", ", ScaleSchema.ARMS))
                        .suggesting(name.text(), ScaleSchema.ARMS));
            }
        }
    }

    private void checkNames(List<Literal> names) throws InvalidValue {
        for (Literal name : names) {
            if (!choices().contains(name.text()) && !ScaleSchema.isAllowance(name)) {
                Diagnostic unknown = LanguageCodes.UNKNOWN_NAME.at(
                        name.span(), "there is nothing named " + Wording.quoted(name.text()) + " to scale");
                if (ScaleSchema.ARMS.contains(name.text())) {
                    throw new InvalidValue(
                            unknown.help(
                                    "its costs are the columns line and column; for its movement points, write: infantry in allowance"));
                }
                String table = name.text() + " table";
                throw new InvalidValue(
                        choices().contains(table)
                                ? unknown.rewriteAs(table)
                                : unknown.help(
                                                "name rows or columns of costs, allowance, weapons, weapon A, fire table or melee table")
                                        .suggesting(name.text(), choices()));
            }
        }
    }

    private static void checkColumns(List<Literal> names, List<Literal> rows) throws InvalidValue {
        Optional<Literal> other = names.stream()
                .filter(name -> !ScaleSchema.COLUMNS.contains(name.text()))
                .findFirst();
        if (other.isPresent()
                && (!rows.isEmpty() || names.stream().anyMatch(name -> ScaleSchema.COLUMNS.contains(name.text())))) {
            throw new InvalidValue(LanguageCodes.WRONG_VALUE
                    .at(other.get().span(), Wording.quoted(other.get().text()) + " is no column of costs")
                    .pointer("columns: " + Wording.allOf(ScaleSchema.COLUMNS))
                    .help("name the columns first and their rows after 'in', as in: scale cavalry in forest by 150%"));
        }
        for (Literal row : rows) {
            if (!ScaleSchema.GROUNDS.contains(row.text())) {
                throw new InvalidValue(LanguageCodes.UNKNOWN_NAME
                        .at(row.span(), "there is no terrain or hexside named " + Wording.quoted(row.text()))
                        .help(ScaleSchema.isAllowance(row) ? "give the allowance a 'scale' of its own" : "")
                        .suggesting(row.text(), ScaleSchema.GROUNDS));
            }
        }
    }

    private static ScaleFactor factor(Node statement, Literal amount) throws InvalidValue {
        if (amount.is(Literal.Kind.NUMBER) && amount.unit().isEmpty()) {
            throw new InvalidValue(withoutUnit(amount));
        }
        ScaleFactor factor = amount.is(Literal.Kind.FRACTION)
                ? new ScaleFactor(NumberReader.decimal(amount.part(0)), NumberReader.decimal(amount.part(1)))
                : ScaleFactor.percent(NumberReader.decimal(NumberReader.inUnit(statement, amount, "%")));
        if (factor.numerator().signum() <= 0 || factor.denominator().signum() <= 0) {
            throw new InvalidValue(LanguageCodes.OUT_OF_RANGE
                    .at(amount.span(), "nothing can be scaled by " + amount.spelling())
                    .pointer("allowed: more than 0%")
                    .help("100% keeps a value, and 50% or 1/2 halves it; to forbid a move, write 'no' in its cell"));
        }
        return factor;
    }

    /** 'by 1.5' means 150%, and 'by 150' does too. */
    private static Diagnostic withoutUnit(Literal amount) throws InvalidValue {
        BigDecimal number = NumberReader.decimal(amount);
        String meant = (number.compareTo(BigDecimal.TEN) < 0 ? number.movePointRight(2) : number).toPlainString() + "%";
        return LanguageCodes.WRONG_UNIT
                .at(amount.span(), "scale needs the unit '%'")
                .rewriteAs(meant);
    }

    private static int width(Literal width, List<Literal> subjects) throws InvalidValue {
        for (Literal subject : subjects) {
            if (!ScaleSchema.RESULT_TABLES.contains(subject.text())) {
                throw new InvalidValue(LanguageCodes.WRONG_VALUE
                        .at(width.span(), "only the fire and melee tables can get another number of columns")
                        .related(subject.span(), "this is neither")
                        .help("delete 'in " + width.spelling() + "', or give the tables a 'scale' of their own"));
            }
        }
        int columns = NumberReader.whole(width);
        if (columns < 1 || columns > TableLimits.RESULT_COLUMNS) {
            throw new InvalidValue(LanguageCodes.OUT_OF_RANGE
                    .at(width.span(), "a table cannot have " + width.spelling())
                    .pointer("allowed: 1 to " + TableLimits.RESULT_COLUMNS));
        }
        return columns;
    }

    @Override
    public List<Literal> write(ScaleRequest order) {
        return Stream.of(
                        order.names().stream(),
                        list(IN, order.rows()),
                        list(WEAPON, order.letters()),
                        Stream.of(order.factor().spelling()),
                        order.width().stream().map(width -> Literal.quantity(width.toString(), COLUMNS)))
                .flatMap(part -> part)
                .toList();
    }

    private static Stream<Literal> list(String word, List<Literal> names) {
        return Stream.of(new Literal(Literal.Kind.NAMES, word, "", names, Span.NOWHERE))
                .filter(list -> !names.isEmpty());
    }

    @Override
    public String spell(List<Literal> values) {
        List<Literal> subjects = subjects(values);
        StringBuilder text = new StringBuilder();
        for (Literal subject : subjects) {
            text.append(text.isEmpty() ? "" : subject.is(Literal.Kind.WORD) ? ", " : " ")
                    .append(subject.spelling());
        }
        return values.stream()
                .skip(subjects.size())
                .map(Literal::spelling)
                .collect(Collectors.joining(" in ", text + " by ", ""));
    }

    @Override
    public boolean multiplies() {
        return true;
    }
}
