package org.cws.dsl.compiler;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Limits;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * Legacy files as the text of one source.
 *
 * @param source nothing if some of the files could not be read
 * @param diagnostics what the files break; a flaw that was repaired is only a warning
 */
public record LegacyImport(Optional<String> source, List<Diagnostic> diagnostics) {
    /** Several sets become several declarations, whose names end in their kind. */
    public static LegacyImport of(SourceParser parser, List<LegacyData.FileSet> sets, String name) throws FileFailure {
        Diagnostics found = new Diagnostics();
        Names names = new Names();
        List<Node> declarations = new ArrayList<>();
        for (LegacyData.FileSet set : sets) {
            String own = names.claim(
                    sets.size() == 1 ? name : name + " " + set.format().schema().keyword(), "Imported");
            set.readForImport(own, found)
                    .ifPresent(definition -> declarations.addAll(withPartsDeclared(definition.describe())));
        }
        Optional<String> source = declarations.size() < sets.size()
                ? Optional.empty()
                : Optional.of(SourcePrinter.print(declarations, parser));
        if (source.filter(text -> text.getBytes(StandardCharsets.UTF_8).length > Limits.SOURCE_BYTES)
                .isPresent()) {
            found.add(LanguageCodes.TOO_LARGE.at(
                    Span.wholeFile(sets.get(0).files().get(0)),
                    "the source would be larger than the limit of " + (Limits.SOURCE_BYTES >> 20) + " MB"));
            source = Optional.empty();
        }
        List<Diagnostic> diagnostics = found.list().stream()
                .map(flaw -> flaw.isError() && !flaw.details().repair().isEmpty() ? flaw.as(Severity.WARNING) : flaw)
                .toList();
        return new LegacyImport(source, diagnostics);
    }

    /** Makes declarations of their own of the blocks that can name one, such as maps, so that others can share them. */
    public static List<Node> withPartsDeclared(Node definition) {
        List<Node> declarations = new ArrayList<>();
        Node rest = declareParts(definition, definition.nameText(), declarations);
        declarations.add(rest);
        return declarations;
    }

    private static Node declareParts(Node block, String prefix, List<Node> declarations) {
        List<Node> children = new ArrayList<>();
        for (Node child : block.children()) {
            String name = Names.tidy(prefix + " " + child.member().keyword(), "");
            if (child.member() instanceof Section section && section.included().isPresent()) {
                declarations.add(Node.element(section.included().get(), name, name, child.children()));
                children.add(Node.of(section).withValues(List.of(Literal.word(name))));
            } else {
                children.add(child.children().isEmpty() ? child : declareParts(child, name, declarations));
            }
        }
        return block.withChildren(children);
    }
}
