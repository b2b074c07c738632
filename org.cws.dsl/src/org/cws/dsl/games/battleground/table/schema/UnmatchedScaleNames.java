package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Reports the names in a 'scale' that find nothing to multiply. */
final class UnmatchedScaleNames {
    private UnmatchedScaleNames() {}

    /** The table is as merged so far, and the author is the declaration in which the 'scale' stands. */
    static void check(ScaleRequest order, Node pdt, String author, Diagnostics diagnostics) {
        List<String> letters =
                pdt.children(CombatSchema.WEAPON).stream().map(Node::nameText).toList();
        for (Literal letter : pdt.damaged() ? List.<Literal>of() : order.letters()) {
            if (!letters.isEmpty() && !letters.contains(letter.text())) {
                diagnostics.add(LanguageCodes.UNKNOWN_NAME
                        .at(letter.span(), "there is no weapon " + letter.text() + " to scale")
                        .pointer("known: "
                                + letters.stream()
                                        .filter(CombatSchema::isLetter)
                                        .collect(Collectors.joining(", "))));
            }
        }
        boolean ofArms = order.rows().stream().anyMatch(ScaleSchema::isAllowance);
        List<Literal> idle = Stream.of(
                        order.names().stream().filter(name -> !ofArms && !has(pdt, name)),
                        order.rows().stream().filter(name -> !has(pdt, name)),
                        order.letters().stream().filter(letter -> letters.isEmpty()))
                .flatMap(names -> names)
                .toList();
        if (!idle.isEmpty()) {
            boolean costs = order.letters().isEmpty()
                    && idle.stream()
                            .map(Literal::text)
                            .allMatch(name -> ScaleSchema.GROUNDS.contains(name) || ScaleSchema.COLUMNS.contains(name));
            String what = costs ? "costs" : "values";
            diagnostics.add(PdtCodes.NOTHING_TO_SCALE
                    .at(
                            idle.get(0).span(),
                            "there are no " + what + " yet for " + Wording.anyOf(idle, Literal::text)
                                    + ", so none are scaled")
                    .help("in 'extends', put " + author + " after the table that has the " + what));
        }
    }

    private static boolean has(Node pdt, Literal name) {
        if (name.isWord(ScaleSchema.ALL_WEAPONS)) {
            return pdt.child(CombatSchema.WEAPON).isPresent();
        } else if (ScaleSchema.isAllowance(name)) {
            return pdt.child(UnitSchema.ALLOWANCE).isPresent();
        } else if (ScaleSchema.RESULT_TABLES.contains(name.text())) {
            return pdt.children().stream().anyMatch(table -> names(name, table));
        }
        return CostSchema.TABLES.stream()
                .map(pdt::block)
                .anyMatch(table -> table.damaged()
                        || table.children().stream()
                                .anyMatch(row -> names(name, table)
                                        || names(name, row)
                                        || row.children().stream().anyMatch(cell -> names(name, cell))));
    }

    private static boolean names(Literal name, Node statement) {
        return name.isWord(statement.member().keyword());
    }
}
