package org.cws.dsl.games.battleground.table.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Puts the rows of 'change fire table' or 'change melee table' in place of the inherited ones of the same factor or odds. */
final class RowChanges {
    /** An imported table has no odds, unless its file spells them. The club's page gives these for its nine rows. */
    private static final List<String> USUAL_ODDS =
            List.of("1:3", "1:2", "2:3", "1:1", "3:2", "2:1", "3:1", "4:1", "6:1");

    private final Node inherited;
    private final List<String> headings;

    RowChanges(Node inherited) {
        this.inherited = inherited;
        List<Node> rows = inherited.children();
        this.headings = rows.stream().noneMatch(RowChanges::isBare)
                ? rows.stream().map(RowChanges::heading).toList()
                : rows.size() == USUAL_ODDS.size() ? USUAL_ODDS : List.of();
    }

    /** The written table with all the rows. */
    Node applied(Node written, Diagnostics diagnostics) {
        List<Node> rows = new ArrayList<>(inherited.children());
        Map<String, Node> changed = new HashMap<>();
        for (Node row : written.children()) {
            Optional<Diagnostic> flaw = flaw(row, changed.putIfAbsent(heading(row), row));
            flaw.filter(found -> !inherited.damaged() && !written.damaged()).ifPresent(diagnostics::add);
            if (flaw.isEmpty()) {
                int place = headings.indexOf(heading(row));
                rows.set(place, isBare(rows.get(place)) ? withoutOdds(row) : row);
            }
        }
        return written.withModifier(Modifier.NONE).withChildren(rows).damagedIf(inherited.damaged());
    }

    /** The rows of a whole table that differ from the inherited ones, if it has the same rows and most are alike. */
    Optional<Node> differences(Node whole) {
        if (headings.isEmpty() || !headings.equals(new RowChanges(whole).headings)) {
            return Optional.empty();
        }
        List<Node> changed = IntStream.range(0, headings.size())
                .filter(place -> !spelt(whole.children().get(place))
                        .equals(spelt(inherited.children().get(place))))
                .mapToObj(place -> withOdds(whole.children().get(place), headings.get(place)))
                .toList();
        return Optional.of(whole.withModifier(Modifier.CHANGE).withChildren(changed))
                .filter(table -> 2 * changed.size() <= headings.size());
    }

    private Optional<Diagnostic> flaw(Node row, Node twin) {
        Span start = row.values().get(0).span();
        if (isBare(row)) {
            return Optional.of(LanguageCodes.WRONG_VALUE
                    .at(start, "a melee row that changes another needs its odds")
                    .help("begin the row with its odds, as in: odds 1:3"));
        } else if (headings.isEmpty()) {
            return Optional.of(LanguageCodes.UNKNOWN_NAME
                    .at(start, "the inherited " + inherited.title() + " has no odds to find this row by")
                    .related(inherited.head(), "the inherited table is here")
                    .help("give its rows their odds, or state the whole table without 'change'"));
        } else if (!headings.contains(heading(row))) {
            return Optional.of(LanguageCodes.UNKNOWN_NAME
                    .at(start, "the inherited " + inherited.title() + " has no row " + heading(row))
                    .pointer("known: " + String.join(", ", headings))
                    .help("to add a row, state the whole table without 'change'"));
        } else if (twin != null) {
            return Optional.of(LanguageCodes.REPEATED_PROPERTY
                    .at(start, "row " + heading(row) + " is given twice")
                    .related(twin.values().get(0).span(), "first given here")
                    .help("keep one of them"));
        }
        int width = results(inherited.children().get(headings.indexOf(heading(row))))
                .size();
        return Optional.of(PdtCodes.RAGGED_TABLE
                        .at(
                                row.valueSpan(),
                                "this row has " + Wording.count(results(row).size(), "result")
                                        + ", but the inherited one has " + width)
                        .help("give one for each roll, or state the whole table without 'change'"))
                .filter(found -> results(row).size() != width);
    }

    /** Its fire factor or its odds, in one spelling. */
    private static String heading(Node row) {
        return row.values().get(0).spelling().replace("_", "");
    }

    /** A row's values but for its factor or odds. */
    static List<Literal> results(Node row) {
        return row.values().stream().skip(isBare(row) ? 0 : 1).toList();
    }

    private static List<String> spelt(Node row) {
        return results(row).stream().map(Literal::spelling).toList();
    }

    private static boolean isBare(Node row) {
        return row.member() == CombatSchema.BARE_MELEE_ROW;
    }

    private static Node withoutOdds(Node row) {
        return row.withMember(CombatSchema.BARE_MELEE_ROW)
                .withValues(row.values().subList(1, row.values().size()));
    }

    private static Node withOdds(Node row, String odds) {
        if (!isBare(row)) {
            return row;
        }
        Literal pair = TableNumbers.pair(odds);
        return row.withMember(CombatSchema.MELEE_ROW).withValues(MoreLists.concat(List.of(pair), row.values()));
    }
}
