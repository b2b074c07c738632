package org.cws.dsl.tests.docs;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Trait;

/** Writes the reference pages from the schemas and the catalogs, so that they cannot fall behind the code. */
final class ReferencePages {
    private static final String GENERATED = "<!-- Generated from the code; docs/contributing.md says how. -->\n";

    private ReferencePages() {}

    static String diagnostics() {
        StringBuilder page = new StringBuilder(GENERATED + """
                # Diagnostics

                An error stops a definition from being generated. A warning means that the game runs, but probably not as meant;
                `@allow(code)` before an element silences it there. `cws explain CODE` prints an entry.
                """);
        for (Catalog catalog : Formats.catalogs()) {
            page.append("\n## ").append(catalog.topic()).append("\n\n| Code | Severity | Meaning |\n|---|---|---|\n");
            catalog.codes()
                    .forEach(code -> page.append(
                            row("`" + code.id() + "`", code.severity().word(), code.explanation())));
        }
        return page.toString();
    }

    static String of(Format<?> format) {
        StringBuilder page =
                new StringBuilder(GENERATED + "# Reference: `" + format.schema().keyword() + "`\n");
        Set<Object> shown = new HashSet<>();
        format.declarations().forEach(declaration -> section(page, "", declaration, shown));
        return page.toString();
    }

    private static void section(StringBuilder page, String outer, Section section, Set<Object> shown) {
        String path = (outer.strip() + " " + section.keyword()).strip();
        String table = section.members().stream().map(ReferencePages::row).collect(Collectors.joining());
        if (table.isEmpty() || !outer.isEmpty() && !shown.add(table)) {
            return;
        }
        page.append("\n## `")
                .append(path)
                .append("`\n\n")
                .append(section.help())
                .append("\n\n| Statement | Takes | Default | Meaning |\n|---|---|---|---|\n")
                .append(table);
        String inner = outer.isEmpty() ? "" : path;
        section.members().stream()
                .filter(Section.class::isInstance)
                .forEach(member -> section(page, inner + " ", (Section) member, shown));
    }

    private static String row(Member member) {
        if (member instanceof Property<?> property) {
            String takes = Stream.concat(Stream.of(property.type().describe()), property.ranges().stream())
                    .collect(Collectors.joining("; "));
            return row(
                    "`" + property.sample() + "`",
                    takes + (member.is(Trait.IN_HEADING) ? "; before the braces" : ""),
                    defaultOf(property),
                    member.help());
        }
        String heading = (member.is(Trait.IMPLICIT) ? "" : member.keyword())
                + (member.is(Trait.NAMED) ? " Name" : "")
                + (member.is(Trait.LABELLED) ? " \"label\"" : "");
        String takes = member.is(Trait.ROW)
                ? "a value for each column"
                : member.is(Trait.WHOLE) ? "a block, which replaces an inherited one" : "a block";
        return row(
                "`" + heading.strip() + (member.is(Trait.ROW) ? ":" : "") + "`",
                member.is(Trait.IMPLICIT) ? "see below" : takes,
                member.is(Trait.REQUIRED) ? "required" : "",
                member.help());
    }

    private static <T> String defaultOf(Property<T> property) {
        return property.is(Trait.REQUIRED)
                ? "required"
                : property.defaultValue()
                        .map(value -> "`" + property.type().show(value) + "`")
                        .orElse("");
    }

    private static String row(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
