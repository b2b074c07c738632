package org.cws.dsl.games.civilwar.scenario.sheets;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.sheet.AutomaticNumberFormat;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.CellNumbers;
import org.cws.dsl.sheet.PlacedSheet;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/** Reads the cells of one row. An empty cell gives nothing; so does a wrong one, after an error at its place. */
record ListRow(PlacedSheet sheet, ListHeader header, int index, Diagnostics diagnostics) {
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}([ _'\u2019.,])\\d{3}(\\1\\d{3})*");
    private static final Pattern TWO_WAY = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern WHOLE = Pattern.compile("([-+]?\\d{1,9})([.,]0*)?");

    List<Cell> cells() {
        return sheet.cells().rows().get(index);
    }

    private int placeOf(SheetColumn column) {
        return header.places().getOrDefault(column, -1);
    }

    /** The cell, or the row's key if there is no such column. */
    Span place(SheetColumn column) {
        return sheet.text()
                .cell(index, placeOf(placeOf(column) < 0 ? header.kind().key() : column));
    }

    String shown(SheetColumn column) {
        return Names.normalized(
                Cell.trimmed(SheetCells.cell(cells(), placeOf(column)).text()));
    }

    boolean has(SheetColumn column) {
        return !shown(column).isEmpty();
    }

    Optional<String> text(SheetColumn column) {
        Optional<String> fault = sheet.cells()
                .fault(index, placeOf(column))
                .or(() -> sheet.cells().look(index, placeOf(column)).map(AutomaticNumberFormat::words))
                .or(() -> Optional.of(shown(column))
                        .filter(text -> text.matches("#(N/A|[A-Z/0]+[!?])"))
                        .map(error -> "the error " + error));
        fault.ifPresent(what -> diagnostics.add(LanguageCodes.WRONG_VALUE.at(
                place(column), "this cell of " + Wording.quoted(column.word()) + " holds " + what)));
        return Optional.of(shown(column)).filter(text -> !text.isEmpty() && fault.isEmpty());
    }

    /** Quotes around a label keep it as it is, even if it is empty or has spaces at its ends. */
    Optional<Literal> label() {
        return text(SheetColumn.LABEL)
                .map(text -> literal(Literal.text(text.replaceFirst("(?s)^\"(.*)\"$", "$1")), SheetColumn.LABEL));
    }

    /** A number's text without what a spreadsheet dresses it in, such as an exponent. */
    static String digits(String text) {
        Cell cell = new Cell.Text(text);
        String bare = CellNumbers.bare(cell);
        return CellNumbers.isNumber(cell) && bare.matches("(?i).*e.*")
                ? new BigDecimal(bare.replace(',', '.')).stripTrailingZeros().toPlainString()
                : bare;
    }

    Optional<Integer> number(SheetColumn column) {
        return text(column).flatMap(text -> {
            String bare = digits(text);
            String digits = column == SheetColumn.MEN ? bare.replaceFirst("(?i) *men$", "") : bare;
            boolean spelt = sheet.isText() || SheetCells.cell(cells(), placeOf(column)) instanceof Cell.Text;
            // Only men are counted in thousands as a rule.
            if (spelt && column != SheetColumn.MEN && TWO_WAY.matcher(digits).matches()) {
                diagnostics.add(SavingCodes.TWO_WAY_CELL
                        .at(place(column), Wording.quoted(text) + " may be a number with decimals, or with thousands")
                        .help("write a whole number, without a mark"));
                return Optional.empty();
            }
            Matcher whole = WHOLE.matcher(
                    spelt && GROUPED.matcher(digits).matches() ? digits.replaceAll("[^-\\d]", "") : digits);
            return whole.matches() ? Optional.of(Integer.valueOf(whole.group(1))) : refuse(column, "a whole number");
        });
    }

    <T> Optional<T> refuse(SheetColumn column, String expected) {
        diagnostics.add(LanguageCodes.WRONG_VALUE.at(
                place(column), column.word() + " takes " + expected + ", not " + Wording.quoted(shown(column))));
        return Optional.empty();
    }

    Literal literal(Literal value, SheetColumn column) {
        return new Literal(value.kind(), value.text(), value.unit(), value.parts(), place(column));
    }

    <T> Node statement(Property<T> property, T value, SheetColumn column) {
        return property.placedStatement(Sourced.of(value, place(column)));
    }

    Optional<Node> number(Property<Integer> property, SheetColumn column) {
        return number(column).map(value -> statement(property, value, column));
    }

    /** An element as this row leaves it: its statements take the place of the element's own. */
    Node change(Node element, List<Optional<Node>> statements) {
        List<Node> given = statements.stream().flatMap(Optional::stream).toList();
        List<Node> children = new ArrayList<>(element.children());
        children.removeIf(old -> given.stream().anyMatch(statement -> statement.member() == old.member()));
        children.addAll(given);
        return element.withChildren(((Section) element.member()).inOrder(children))
                .withPlaces(Places.at(place(header.kind().key())));
    }
}
