package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** A {@link ValueType} whose values are a row of cells under numbered columns, as a weapon's are by range. */
public interface Series {
    /** What the columns' numbers count, such as "roll". */
    String axis();

    /** What a statement's values call their row, if they name it. */
    default Optional<String> heading(List<Literal> values) {
        return Optional.empty();
    }

    /** The cells by their column, from 1, of values as the type writes them. */
    default SortedMap<Integer, Literal> cells(List<Literal> values) {
        SortedMap<Integer, Literal> cells = new TreeMap<>();
        values.stream().skip(heading(values).isPresent() ? 1 : 0).forEach(cell -> cells.put(cells.size() + 1, cell));
        return cells;
    }

    static Optional<Series> of(Member member) {
        return member instanceof Property<?> property && property.type() instanceof Series series
                ? Optional.of(series)
                : Optional.empty();
    }

    /** Whether each of a member's statements is one row of a table. */
    static boolean isRow(Member member) {
        return member.is(Trait.REPEATABLE) && of(member).isPresent();
    }

    static Optional<String> headingOf(Node row) {
        return of(row.member()).flatMap(series -> series.heading(row.values()));
    }
}
