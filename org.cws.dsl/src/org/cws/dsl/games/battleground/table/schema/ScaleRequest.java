package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;

/**
 * What one 'scale' asks for.
 *
 * @param names rows, tables, 'allowance' and 'weapons', or else columns of costs or arms; none where weapons are named by letter
 * @param rows those to which the columns are confined; none for all
 * @param width the new number of columns in a fire or melee table
 */
record ScaleRequest(
        List<Literal> names, List<Literal> rows, List<Literal> letters, ScaleFactor factor, Optional<Integer> width) {
    /** The name that asks for a cell of costs. */
    Optional<Literal> covering(Member table, Member row, Member column) {
        return naming(column.keyword())
                .filter(name -> rows.isEmpty()
                        || rows.stream()
                                .anyMatch(place -> place.isWord(table.keyword()) || place.isWord(row.keyword())))
                .or(() -> naming(row.keyword()))
                .or(() -> naming(table.keyword()));
    }

    /** The name that asks for an arm's allowance. */
    Optional<Literal> coveringAllowance(Member arm) {
        return rows.stream().anyMatch(ScaleSchema::isAllowance)
                ? naming(arm.keyword())
                : names.stream().filter(ScaleSchema::isAllowance).findFirst();
    }

    /** The name that asks for a weapon. */
    Optional<Literal> coveringWeapon(String letter) {
        return letters.stream()
                .filter(name -> name.isWord(letter))
                .findFirst()
                .or(() -> naming(ScaleSchema.ALL_WEAPONS));
    }

    Optional<Literal> naming(String word) {
        return names.stream().filter(name -> name.isWord(word)).findFirst();
    }
}
