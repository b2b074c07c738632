package org.cws.dsl.tests.docs;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Risk;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.manual.ReferenceTable;

/** Writes the reference pages from the schemas and the catalogs, so that they cannot fall behind the code. */
final class ReferencePages {
    private static final String GENERATED = "<!-- Generated from the code; docs/contributing.md says how. -->\n";

    private ReferencePages() {}

    static String diagnostics() {
        StringBuilder page = new StringBuilder(GENERATED + """
                # The list of problems

                An error stops the build. A warning means that the game runs, but probably not as meant.
                `@allow(code)` before an element silences a warning there, and lifts an error that is marked "unless allowed".
                `cws explain CODE` prints an entry.
                """);
        for (Catalog catalog : Formats.LANGUAGE.catalogs()) {
            page.append("\n## ").append(catalog.topic()).append("\n\n| Code | Severity | Meaning |\n|---|---|---|\n");
            catalog.codes().forEach(code -> page.append(row("`" + code.id() + "`", grade(code), code.explanation())));
        }
        return page.toString();
    }

    static String of(Format<?> format) {
        StringBuilder page = new StringBuilder(
                GENERATED + "# The statements of `" + format.schema().keyword() + "`\n");
        for (ReferenceTable table : ReferenceTable.allOf(format)) {
            page.append("\n## `")
                    .append(table.heading())
                    .append("`\n\n")
                    .append(table.block().help())
                    .append("\n\n| Statement | Takes | Default | Meaning |\n|---|---|---|---|\n");
            table.rows().forEach(row -> page.append(row(row.statement(), row.takes(), row.byDefault(), row.meaning())));
        }
        return page.toString();
    }

    private static String row(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    /** A code's severity, in words that also tell whether an error can be allowed. */
    private static String grade(Code code) {
        if (code.risk() == Risk.NONE) {
            return code.severity().word();
        }
        return code.severity() == Severity.ERROR ? "error, unless allowed" : "warning, or error unless allowed";
    }
}
