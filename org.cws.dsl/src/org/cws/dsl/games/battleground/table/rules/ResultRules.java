package org.cws.dsl.games.battleground.table.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FileLayout;
import org.cws.dsl.games.battleground.model.FireRow;
import org.cws.dsl.games.battleground.model.Losses;
import org.cws.dsl.games.battleground.model.MeleeRow;
import org.cws.dsl.games.battleground.model.Odds;
import org.cws.dsl.games.battleground.model.OddsForm;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.TableNumbers;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Quoting;
import org.eclipse.emf.ecore.EObject;

/** Guarantees that the fire and melee tables are rectangles whose rows rise. */
record ResultRules(ParameterTable table, Diagnostics diagnostics) {

    void check() {
        if (hasUsableShape(
                "fire table", table.getFireTable(), row -> row.getResults().size())) {
            checkFire(known(table.getFireTable()));
        }
        if (hasUsableShape(
                "melee table", table.getMeleeTable(), row -> row.getResults().size())) {
            checkMelee(known(table.getMeleeTable()));
        }
        Sourced<String> mark = LayoutSchema.ODDS_MARK.of(table.getLayout());
        if (mark.known() && !LayoutSchema.ODDS_MARKS.contains(mark.value())) {
            diagnostics.add(LanguageCodes.WRONG_VALUE.at(
                    mark.origin(),
                    "odds_mark takes " + Wording.anyOf(LayoutSchema.ODDS_MARKS, Quoting::quote) + ", not "
                            + Wording.quoted(mark.value())));
        }
    }

    private static <R extends EObject> List<R> known(List<R> rows) {
        return rows.stream().filter(Origins::isComplete).toList();
    }

    /** The width that most rows have is taken as meant, so that one slip gives one message. */
    private <R extends EObject> boolean hasUsableShape(String title, List<R> rows, ToIntFunction<R> width) {
        Map<Integer, List<R>> byWidth = MoreLists.grouped(known(rows), width::applyAsInt);
        if (byWidth.isEmpty()) {
            return false;
        }
        R typical = Collections.max(byWidth.values(), Comparator.comparingInt(List::size))
                .get(0);
        int usual = width.applyAsInt(typical);
        if (rows.size() > TableLimits.RESULT_ROWS || usual > TableLimits.RESULT_COLUMNS) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    rows.get(0),
                    "the " + title + " has " + Wording.count(rows.size(), "row") + " of "
                            + Wording.count(usual, "result") + ", and the limit is " + TableLimits.RESULT_ROWS
                            + " rows of "
                            + TableLimits.RESULT_COLUMNS));
            return false;
        } else if (usual == 0) {
            diagnostics.add(PdtCodes.RAGGED_TABLE
                    .at(typical, "this row of the " + title + " has no results")
                    .help("give one for each roll"));
            return false;
        }
        for (R row : known(rows)) {
            if (width.applyAsInt(row) != usual) {
                diagnostics.add(PdtCodes.RAGGED_TABLE
                        .at(
                                row,
                                "this row of the " + title + " has " + Wording.count(width.applyAsInt(row), "result")
                                        + " instead of " + usual)
                        .related(Origins.of(typical), "this one has " + usual)
                        .note("the file states one width for all rows"));
            }
        }
        return true;
    }

    private void checkFire(List<FireRow> rows) {
        List<Sourced<Integer>> factors = new ArrayList<>();
        for (FireRow row : rows) {
            Sourced<Integer> factor = Origins.sourced(row, Literals.FIRE_ROW__FACTOR);
            if (TableNumbers.atLeast(0).check("fire factor", factor, diagnostics)) {
                factors.add(factor);
            }
            Origins.<Integer>each(row, Literals.FIRE_ROW__RESULTS)
                    .forEach(result -> checkResult("fire result", result));
        }
        checkRising("fire factors", factors, (later, earlier) -> later > earlier);
    }

    private void checkMelee(List<MeleeRow> rows) {
        List<Sourced<Odds>> allOdds = new ArrayList<>();
        for (MeleeRow row : rows) {
            if (row.getOdds() != null && arePossible(row.getOdds())) {
                allOdds.add(Sourced.of(row.getOdds(), Origins.of(row.getOdds())));
            }
            for (Losses lost : row.getResults()) {
                checkResult("the attacker's loss", Origins.sourced(lost, Literals.LOSSES__ATTACKER));
                checkResult("the defender's loss", Origins.sourced(lost, Literals.LOSSES__DEFENDER));
            }
        }
        checkRising("odds", allOdds, Odds::exceeds);
        rows.stream().filter(row -> row.getOdds() == null).findFirst().ifPresent(row -> checkWithoutOdds(row, allOdds));
    }

    private void checkResult(String subject, Sourced<Integer> result) {
        TableNumbers.atLeast(-1).check(subject, result, diagnostics);
    }

    private void checkWithoutOdds(MeleeRow row, List<Sourced<Odds>> others) {
        String help = "begin each row with its odds, as in: odds 1:3";
        FileLayout layout = table.getLayout();
        if (!others.isEmpty()) {
            diagnostics.add(PdtCodes.RAGGED_TABLE
                    .at(row, "this melee row has no odds, but others have")
                    .related(others.get(0).origin(), "this one has")
                    .help(help));
        } else if (Origins.isKnown(layout, Literals.FILE_LAYOUT__ODDS) && layout.getOdds() != OddsForm.NONE) {
            diagnostics.add(PdtCodes.LAYOUT_MISMATCH
                    .at(row, "this melee row has no odds, but 'layout' says that the game's file needs them")
                    .related(Origins.of(layout, Literals.FILE_LAYOUT__ODDS), "the layout asks for odds here")
                    .help(help));
        }
    }

    private boolean arePossible(Odds odds) {
        NumberRange each = TableNumbers.atLeast(1);
        boolean possible = each.admits(odds.getAttacker()) && each.admits(odds.getDefender());
        if (!possible) {
            diagnostics.add(LanguageCodes.OUT_OF_RANGE
                    .at(odds, "there are no odds of " + odds)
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
                        .at(
                                later.origin(),
                                what + " must rise for the game to look them up, but " + later + " follows " + earlier)
                        .related(earlier.origin(), "the row before is here"));
            }
        }
    }
}
