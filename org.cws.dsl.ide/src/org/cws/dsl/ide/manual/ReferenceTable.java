package org.cws.dsl.ide.manual;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.schema.Section;

/**
 * The statements of one block, as a format's reference page lists them.
 *
 * @param heading the keywords that lead to the block: "map city"
 */
public record ReferenceTable(String heading, Section block, List<StatementRow> rows) {
    /** The tables of a page, in order. Inner blocks that read alike share the first one's table. */
    public static List<ReferenceTable> allOf(Format<?> format) {
        List<ReferenceTable> tables = new ArrayList<>();
        Set<List<StatementRow>> listed = new HashSet<>();
        for (Section declaration : format.declarations()) {
            tables.add(new ReferenceTable(declaration.keyword(), declaration, rowsOf(declaration)));
            addInner("", declaration, tables, listed);
        }
        return tables;
    }

    private static void addInner(
            String outer, Section parent, List<ReferenceTable> tables, Set<List<StatementRow>> listed) {
        blocksIn(parent).forEach(block -> {
            List<StatementRow> rows = rowsOf(block);
            if (!rows.isEmpty() && listed.add(rows)) {
                tables.add(new ReferenceTable(outer + block.keyword(), block, rows));
                addInner(outer + block.keyword() + " ", block, tables, listed);
            }
        });
    }

    private static Stream<Section> blocksIn(Section parent) {
        return parent.members().stream().filter(Section.class::isInstance).map(Section.class::cast);
    }

    static List<StatementRow> rowsOf(Section block) {
        return block.members().stream().map(StatementRow::of).toList();
    }

    String anchor() {
        return heading.replace(' ', '-');
    }
}
