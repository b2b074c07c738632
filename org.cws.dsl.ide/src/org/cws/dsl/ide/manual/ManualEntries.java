package org.cws.dsl.ide.manual;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.context.StatementPath;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Finds where the manual explains something. An entry is an address within it: "reference/pdt.html#turns.day". */
public final class ManualEntries {
    public static final String CONTENTS = "index.html";
    public static final String TUTORIAL = "guides/tutorial.html";

    private static final String LANGUAGE = "reference/language.html";
    private static final String VARIANTS = "reference/language.html#variants";
    private static final String SILENCING = "reference/language.html#allowing-what-you-mean";
    private static final Pattern LAST_WORD = Pattern.compile("\\w*\\s*");
    private static final Map<Member, String> IN_EVERY_FORMAT = Map.of(
            CommonSchema.USE, "reference/language.html#several-files",
            CommonSchema.EXTENDS, VARIANTS,
            CommonSchema.BEFORE, VARIANTS,
            CommonSchema.AFTER, VARIANTS);

    private ManualEntries() {}

    public static String of(Code code) {
        return "reference/diagnostics.html#" + code.id();
    }

    /** The entry of the narrowest problem at an offset, or else of what is written there. */
    public static String at(ParsedSource source, List<Diagnostic> problems, int offset) {
        StatementPath path = StatementPath.at(source, offset).intoCell(offset);
        return problems.stream()
                .filter(problem -> problem.span().touches(offset))
                .min(Comparator.comparingInt(problem -> problem.span().length()))
                .map(problem -> of(problem.code()))
                .or(() -> aheadOfTheKeyword(path, offset))
                .orElseGet(() -> of(path));
    }

    /** A modifier or an '@allow' belongs to the language, whatever statement it stands before. */
    private static Optional<String> aheadOfTheKeyword(StatementPath path, int offset) {
        Node node = path.last();
        int keyword = node.places().keyword().start();
        if (path.isEmpty() || offset >= keyword) {
            return Optional.empty();
        }
        String rest = path.source().text().content().substring(offset, keyword);
        if (node.modifier() != Modifier.NONE && LAST_WORD.matcher(rest).matches()) {
            return Optional.of(VARIANTS);
        }
        return node.allows().stream()
                .filter(id -> id.span().touches(offset))
                .flatMap(id -> Formats.LANGUAGE.code(id.text()).stream())
                .map(ManualEntries::of)
                .findFirst()
                .or(() -> node.allows().isEmpty() ? Optional.empty() : Optional.of(SILENCING));
    }

    private static String of(StatementPath path) {
        if (path.isEmpty()) {
            return LANGUAGE;
        }
        Member member = path.last().member();
        if (IN_EVERY_FORMAT.containsKey(member)) {
            return IN_EVERY_FORMAT.get(member);
        }
        Format<?> format = Formats.of(path.nodes().get(0).member());
        List<ReferenceTable> tables = ReferenceTable.allOf(format);
        return tables.stream()
                .filter(table -> table.block() == member)
                .findFirst()
                .map(ReferenceTable::anchor)
                .or(() -> rowOf(member, (Section) path.parent().last().member(), tables))
                .map(anchor -> "reference/" + format.schema().keyword() + ".html#" + anchor)
                .orElseGet(() -> of(path.parent()));
    }

    /** The build names a row by its first word, so a statement without a keyword has only its table's anchor. */
    private static Optional<String> rowOf(Member member, Section parent, List<ReferenceTable> tables) {
        List<StatementRow> rows = ReferenceTable.rowsOf(parent);
        return tables.stream()
                .filter(table -> table.rows().equals(rows) && rows.contains(StatementRow.of(member)))
                .findFirst()
                .map(table -> table.anchor() + (member.is(Trait.IMPLICIT) ? "" : "." + member.firstWord()));
    }
}
