package org.cws.dsl.formats.pdt.schema;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.formats.pdt.values.Ground;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NameListType;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** A value such as {@code clear, field by 150%}. */
final class ScaleType implements ValueType<Scaling.Order> {
    @Override
    public Scaling.Order read(Node statement) throws InvalidValue {
        List<Literal> values = statement.values();
        List<Literal> names = values.subList(0, values.size() - 1);
        for (Literal name : names) {
            if (!choices().contains(name.text())) {
                throw new InvalidValue(LanguageCodes.UNKNOWN_NAME
                        .at(name.span(), "there is no terrain or hexside named " + Wording.quoted(name.text()))
                        .suggesting(name.text(), choices()));
            }
        }
        Literal amount = NumberReader.inUnit(statement, values.get(values.size() - 1), "%");
        BigDecimal percent = NumberReader.decimal(amount);
        if (percent.signum() <= 0) {
            throw new InvalidValue(LanguageCodes.OUT_OF_RANGE
                    .at(amount.span(), "costs cannot be scaled by " + amount.spelling())
                    .pointer("allowed: more than 0%")
                    .help("100% keeps a cost and 50% halves it; to forbid a move, write 'no' in its cell"));
        }
        return new Scaling.Order(names, percent);
    }

    @Override
    public List<Literal> write(Scaling.Order order) {
        return Stream.concat(
                        order.names().stream(),
                        Stream.of(Literal.quantity(order.percent().toPlainString(), "%")))
                .toList();
    }

    @Override
    public String spell(List<Literal> values) {
        int last = values.size() - 1;
        return NameListType.withCommas(values.subList(0, last)) + " by "
                + values.get(last).spelling();
    }

    @Override
    public String describe() {
        return "names of terrains or hexsides, 'by' and a percentage";
    }

    @Override
    public Scaling.Order example() {
        return new Scaling.Order(List.of(Literal.word(Ground.CLEAR.word())), BigDecimal.valueOf(150));
    }

    @Override
    public List<String> choices() {
        return Stream.concat(
                        Arrays.stream(Ground.values()).map(Ground::word),
                        CostSchema.TABLES.stream().map(Member::keyword))
                .toList();
    }

    @Override
    public List<String> units() {
        return List.of("%");
    }
}
