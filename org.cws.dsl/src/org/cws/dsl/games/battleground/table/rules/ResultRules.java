package org.cws.dsl.games.battleground.table.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.TableNumbers;
import org.cws.dsl.games.battleground.table.values.FireRow;
import org.cws.dsl.games.battleground.table.values.MeleeRow;
import org.cws.dsl.games.battleground.table.values.MeleeRow.Odds;
import org.cws.dsl.games.battleground.table.values.OddsForm;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Quoting;

/** Guarantees that the fire and melee tables are rectangles whose rows rise. */
record ResultRules(ParameterTable table, Diagnostics diagnostics) {
    private static final List<NumberRange> RESULT = List.of(TableNumbers.atLeast(-1));

    void check() {
        if (hasUsableShape("fire table", table.fireRows(), row -> row.results().size())) {
            checkFire(known(table.fireRows()).map(Sourced::value).toList());
        }
        if (hasUsableShape(
                "melee table", table.meleeRows(), row -> row.results().size())) {
            checkMelee(known(table.meleeRows()).toList());
        }
        Sourced<String> mark = table.get(LayoutSchema.ODDS_MARK);
        if (mark.is(text -> !LayoutSchema.ODDS_MARKS.contains(text))) {
            diagnostics.add(LanguageCodes.WRONG_VALUE.at(
                    mark.origin(),
                    "odds_mark takes "
                            + Wording.anyOf(LayoutSchema.ODDS_MARKS.stream()
                                    .map(Quoting::quote)
                                    .toList()) + ", not " + Wording.quoted(mark.value())));
        }
    }

    private static <R> Stream<Sourced<R>> known(List<Sourced<R>> rows) {
        return rows.stream().filter(Sourced::known);
    }

    /** The width that most rows have is taken as meant, so that one slip gives one message. */
    private <R> boolean hasUsableShape(String title, List<Sourced<R>> rows, ToIntFunction<R> width) {
        Map<Integer, List<Sourced<R>>> byWidth = known(rows)
                .collect(Collectors.groupingBy(
                        row -> width.applyAsInt(row.value()), LinkedHashMap::new, Collectors.toList()));
        if (byWidth.isEmpty()) {
            return false;
        }
        Sourced<R> model = Collections.max(byWidth.values(), Comparator.comparingInt(List::size))
                .get(0);
        int usual = width.applyAsInt(model.value());
        if (rows.size() > Limits.RESULT_ROWS || usual > Limits.RESULT_COLUMNS) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    rows.get(0).origin(),
                    "the " + title + " has " + Wording.count(rows.size(), "row") + " of "
                            + Wording.count(usual, "result") + ", and the limit is " + Limits.RESULT_ROWS + " rows of "
                            + Limits.RESULT_COLUMNS));
            return false;
        } else if (usual == 0) {
            diagnostics.add(PdtCodes.RAGGED_TABLE
                    .at(model.origin(), "this row of the " + title + " has no results")
                    .help("give one for each roll"));
            return false;
        }
        known(rows)
                .filter(row -> width.applyAsInt(row.value()) != usual)
                .forEach(row -> diagnostics.add(PdtCodes.RAGGED_TABLE
                        .at(
                                row.origin(),
                                "this row of the " + title + " has "
                                        + Wording.count(width.applyAsInt(row.value()), "result") + " instead of "
                                        + usual)
                        .related(model.origin(), "this one has " + usual)
                        .note("the file states one width for all rows")));
        return true;
    }

    private void checkFire(List<FireRow> rows) {
        List<Sourced<Integer>> factors = new ArrayList<>();
        for (FireRow row : rows) {
            if (NumberRange.check(List.of(TableNumbers.atLeast(0)), "fire factor", row.factor(), diagnostics)) {
                factors.add(row.factor());
            }
            row.results().forEach(result -> NumberRange.check(RESULT, "fire result", result, diagnostics));
        }
        checkRising("fire factors", factors, (later, earlier) -> later > earlier);
    }

    private void checkMelee(List<Sourced<MeleeRow>> rows) {
        List<Sourced<Odds>> allOdds = new ArrayList<>();
        for (Sourced<MeleeRow> row : rows) {
            row.value().odds().filter(this::arePossible).ifPresent(allOdds::add);
            row.value().results().forEach(result -> {
                NumberRange.check(RESULT, "the attacker's loss", result.map(MeleeRow.Losses::attacker), diagnostics);
                NumberRange.check(RESULT, "the defender's loss", result.map(MeleeRow.Losses::defender), diagnostics);
            });
        }
        checkRising("odds", allOdds, Odds::exceeds);
        rows.stream()
                .filter(row -> row.value().odds().isEmpty())
                .findFirst()
                .ifPresent(row -> checkWithoutOdds(row.origin(), allOdds));
    }

    private void checkWithoutOdds(Span row, List<Sourced<Odds>> others) {
        String help = "begin each row with its odds, as in: odds 1:3";
        Sourced<OddsForm> form = table.get(LayoutSchema.ODDS);
        if (!others.isEmpty()) {
            diagnostics.add(PdtCodes.RAGGED_TABLE
                    .at(row, "this melee row has no odds, but others have")
                    .related(others.get(0).origin(), "this one has")
                    .help(help));
        } else if (form.is(value -> value != OddsForm.NONE)) {
            diagnostics.add(PdtCodes.LAYOUT_MISMATCH
                    .at(row, "this melee row has no odds, but the layout writes them")
                    .related(form.origin(), "the layout asks for odds here")
                    .help(help));
        }
    }

    private boolean arePossible(Sourced<Odds> odds) {
        NumberRange each = TableNumbers.atLeast(1);
        boolean possible =
                each.admits(odds.value().attacker()) && each.admits(odds.value().defender());
        if (!possible) {
            diagnostics.add(LanguageCodes.OUT_OF_RANGE
                    .at(odds.origin(), "there are no odds of " + odds)
                    .pointer("allowed on each side: " + each.describe(Integer::toString)));
        }
        return possible;
    }

    private <T> void checkRising(String what, List<Sourced<T>> keys, BiPredicate<T, T> exceeds) {
        for (int i = 1; i < keys.size(); i++) {
            Sourced<T> earlier = keys.get(i - 1);
            Sourced<T> later = keys.get(i);
            if (!exceeds.test(later.value(), earlier.value())) {
                diagnostics.add(PdtCodes.OUT_OF_ORDER
                        .at(later.origin(), what + " must rise, but " + later + " follows " + earlier)
                        .related(earlier.origin(), "the row before is here"));
            }
        }
    }
}
