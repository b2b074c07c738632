package org.cws.dsl.compiler;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Caret;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Writes {@code @allow} into a source, as near to each finding as it can stand. */
public record AllowAnnotations(ParsedSource source) {
    /** More errors of one code than this get one annotation, before their declaration. */
    private static final int MOST_SINGLY = 10;

    private static final Comparator<String> COMMENTS_FIRST = Comparator.comparing(line -> line.startsWith("@"));

    /** "@allow(one-way-link)". */
    public static String of(Code code) {
        return "@allow(" + code.id() + ")";
    }

    /** The fix that silences a finding in this source, if one can. */
    public Optional<Fix> fix(Diagnostic finding) {
        if (!finding.code().isAllowable() || finding.isFirmError()) {
            return Optional.empty();
        }
        return bearer(finding.span())
                .map(node -> node.allows().isEmpty()
                        ? before(node.places().whole(), List.of(of(finding.code())))
                        : new TextEdit(
                                node.allows()
                                        .get(node.allows().size() - 1)
                                        .span()
                                        .after(),
                                ", " + finding.code().id()))
                .map(edit -> new Fix("Add " + of(finding.code()), List.of(edit)));
    }

    /** A generated source in which each error that can be allowed is, with a comment that says what it is. */
    public static String addedTo(String generated, Path path, Workspace workspace) {
        Workspace draft = workspace.draft();
        return new AllowAnnotations(draft.edit(path, generated)).withErrorsAllowed(new Compiler(draft));
    }

    private String withErrorsAllowed(Compiler compiler) {
        SetMultimap<Span, String> lines = LinkedHashMultimap.create();
        // A part is judged in the definition that includes it, and on its own only where there is none.
        boolean hasDefinition =
                source.declarations().stream().anyMatch(node -> new Declaration(node, source).generates());
        for (Node declaration : source.declarations()) {
            Declaration own = new Declaration(declaration, source);
            if (hasDefinition && !own.generates()) {
                continue;
            }
            List<Diagnostic> errors = compiler.compile(own).diagnostics().stream()
                    .filter(Diagnostic::isAllowableError)
                    .toList();
            for (List<Diagnostic> alike :
                    MoreLists.grouped(errors, Diagnostic::code).values()) {
                boolean singly = alike.size() <= MOST_SINGLY;
                for (Diagnostic error : singly ? alike : alike.subList(0, 1)) {
                    Optional<Node> near =
                            singly && error.span().source() == source.text() ? bearer(error.span()) : Optional.empty();
                    String others = singly ? "" : ", and " + (alike.size() - 1) + " more like it";
                    Span statement = near.orElse(declaration).places().whole();
                    lines.put(statement, "// Kept as it was: " + Wording.visible(error.message()) + others + ".");
                    lines.put(statement, of(error.code()));
                }
            }
        }
        List<TextEdit> edits = lines.keySet().stream()
                .map(statement -> before(statement, ImmutableList.sortedCopyOf(COMMENTS_FIRST, lines.get(statement))))
                .toList();
        return TextEdit.apply(source.text().content(), edits);
    }

    private static TextEdit before(Span statement, List<String> lines) {
        SourceText text = statement.source();
        String lineEnd = text.lineEnd() + text.indentAt(statement.start());
        return new TextEdit(text.span(statement.start(), statement.start()), String.join(lineEnd, lines) + lineEnd);
    }

    /** The innermost statement around a place that has an annotation, or begins a line and may have one. */
    private Optional<Node> bearer(Span place) {
        SourceText text = source.text();
        Span flagged = text.span(place.start(), place.end());
        List<Node> path = source.statementsAt(flagged.start());
        for (int depth = path.size() - 1; depth >= 0; depth--) {
            Node node = path.get(depth);
            Span whole = node.places().whole();
            boolean beginsLine =
                    text.columnOf(whole.start()) == text.indentAt(whole.start()).length() + 1;
            if (!node.allows().isEmpty()
                    || whole.contains(flagged)
                            && (beginsLine || depth == 0)
                            && takesAnnotation(node, depth == 0 ? source.root() : path.get(depth - 1))) {
                return Optional.of(node);
            }
        }
        return Optional.empty();
    }

    /** Merging drops operations and rewrites the lines of tables, and their annotations with them. */
    private boolean takesAnnotation(Node node, Node block) {
        return !node.isRemoval()
                && !node.member().is(Trait.IN_HEADING)
                && !node.member().is(Trait.OPERATION)
                && (node.member() instanceof Section && !node.member().is(Trait.ROW)
                        || block.member() instanceof Section parent && !parent.is(PrintHint.TABLE))
                && Caret.at(source.text(), node.places().whole().start(), (Section)
                                source.root().member())
                        .expectations()
                        .stream()
                        .anyMatch(expected -> expected.words().contains("@"));
    }
}
