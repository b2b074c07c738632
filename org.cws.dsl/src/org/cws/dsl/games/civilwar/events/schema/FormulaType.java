package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.model.Factor;
import org.cws.dsl.games.civilwar.model.FactorKind;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A product such as {@code 0.5% x years since 1860 x weight}. */
final class FormulaType extends ValueType<List<Factor>> {

    private static final String YEARS_SINCE = "years since";
    private static final String BALANCE_ABOVE = "balance above";
    private static final Map<String, FactorKind> VARIABLES = Map.of(
            "weight",
            FactorKind.WEIGHT,
            "year",
            FactorKind.YEAR,
            YEARS_SINCE,
            FactorKind.YEAR,
            "balance",
            FactorKind.BALANCE,
            BALANCE_ABOVE,
            FactorKind.BALANCE);

    static final FormulaType TYPE = new FormulaType();

    private FormulaType() {
        super(
                "a percentage, and any further factors after 'x'",
                List.of(
                        Factors.of(FactorKind.NUMBER, new BigDecimal("0.1")),
                        Factors.of(FactorKind.WEIGHT, BigDecimal.ZERO)));
        countIn("%");
        separateBy(" x ");
    }

    @Override
    public List<Factor> read(Node statement) throws InvalidValue {
        return MoreLists.mapped(
                statement.values(),
                written -> written.is(Literal.Kind.NUMBER) ? number(statement, written) : variable(statement, written));
    }

    /** A product without any percentage is more likely a forgotten % than a certainty. */
    private static Factor number(Node statement, Literal written) throws InvalidValue {
        boolean share = !written.unit().isEmpty()
                || statement.values().stream().allMatch(other -> other.unit().isEmpty());
        return Factors.of(FactorKind.NUMBER, (share ? Measure.SHARE : Measure.PLAIN).read(statement, written));
    }

    private static Factor variable(Node statement, Literal written) throws InvalidValue {
        String words = written.parts().stream().limit(2).map(Literal::text).collect(Collectors.joining(" "));
        if (!VARIABLES.containsKey(words)) {
            Diagnostic unknown = LanguageCodes.WRONG_VALUE
                    .at(written.span(), Wording.quoted(written.spelling()) + " cannot be a factor of the chance")
                    .pointer("known: a number, weight, year, years since 1860, balance and balance above 2");
            if ("difficulty".equals(words)) {
                throw new InvalidValue(unknown.help("write balance, as the game's menu calls it")
                        .fix(Fix.replacing(written.span(), "balance")));
            }
            throw new InvalidValue(unknown.suggesting(written.spelling(), List.of("weight", "year", "balance")));
        }
        return Factors.of(
                VARIABLES.get(words),
                written.parts().size() > 1 ? Measure.PLAIN.read(statement, written.part(2)) : BigDecimal.ZERO);
    }

    /** The first number is the percentage, and any others scale it. */
    @Override
    public List<Literal> write(List<Factor> factors) {
        List<Literal> written = new ArrayList<>();
        for (Factor factor : factors) {
            boolean first = written.stream().noneMatch(earlier -> earlier.is(Literal.Kind.NUMBER));
            written.add(
                    switch (factor.getKind()) {
                        case NUMBER -> (first ? Measure.SHARE : Measure.PLAIN).literal(factor.getNumber());
                        case WEIGHT -> Literal.of(Literal.Kind.WORDS, Literal.word("weight"));
                        case YEAR -> counted("year", YEARS_SINCE, factor.getNumber());
                        case BALANCE -> counted("balance", BALANCE_ABOVE, factor.getNumber());
                    });
        }
        return written;
    }

    private static Literal counted(String fromZero, String fromOrigin, BigDecimal origin) {
        String[] words = fromOrigin.split(" ");
        return origin.signum() == 0
                ? Literal.of(Literal.Kind.WORDS, Literal.word(fromZero))
                : Literal.of(
                        Literal.Kind.WORDS,
                        Literal.word(words[0]),
                        Literal.word(words[1]),
                        Measure.PLAIN.literal(origin));
    }

    @Override
    public Optional<String> respelt(String written) {
        return Measure.SHARE.respelt(written).or(() -> MiswrittenFormulas.respelt(written));
    }

    @Override
    public Optional<String> stored(List<Factor> factors) {
        return Optional.of(Factors.stored(factors));
    }
}
