package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tools.listing.ValueTable;
import org.cws.dsl.tools.preview.ComparisonReport;

/** The page that compares two definitions among the examples, where test.cws holds a text. */
record Compared(ComparisonReport report) {
    static Compared of(String base, String subject, String text) throws Failure {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        workspace.edit(Shown.FILE, text);
        SelectedDefinition before = SelectedDefinition.of(base, Checkout.EXAMPLES, workspace);
        SelectedDefinition after = SelectedDefinition.of(subject, Checkout.EXAMPLES, workspace);
        assertEquals(
                List.of(), after.errors().stream().map(error -> error.message()).toList());
        return new Compared(ComparisonReport.of(before, after, workspace));
    }

    static Compared withBorodino(String body) throws Failure {
        return of(
                "battleground/15-minutes.cws:Borodino",
                "test.cws",
                "use \"battleground/15-minutes.cws\"\npdt Test extends Borodino {\n" + body + "\n}");
    }

    static Compared withSumter(String body) throws Failure {
        return of("civil-war/1861.cws", "test.cws", Shown.SUMTER + "scenario Test extends Sumter {\n" + body + "\n}");
    }

    Shown pictures() {
        return new Shown(report.page());
    }

    ValueTable table(String title) {
        List<ValueTable> tables = report.listing().tables();
        return tables.stream()
                .filter(table -> table.title().equals(title))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + title + " among "
                        + tables.stream().map(ValueTable::title).toList()));
    }

    ValueTable.Row row(String title, String heading) {
        return table(title).rows().stream()
                .filter(row -> row.heading().latest().text().equals(heading))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + heading + " in " + title));
    }

    /** A row's values between bars, a changed one as "old>new". */
    String cells(String title, String heading) {
        return row(title, heading).cells().stream()
                .map(cell -> (cell.isChanged() ? cell.before().text() + ">" : "")
                        + cell.after().text())
                .collect(Collectors.joining("|"));
    }
}
