package org.cws.dsl.ide.problems;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.context.StatementPath;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Caret;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Lacking;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Quoting;
import org.cws.dsl.tree.Trait;

/** Adds to a diagnostic's own fixes those that need to know the text around it or the rest of the project. */
public final class QuickFixes {
    private final Snapshot snapshot;
    private final Diagnostic diagnostic;
    private final SourceText text;
    private final StatementPath trail;

    public QuickFixes(Snapshot snapshot, Diagnostic diagnostic) {
        this.snapshot = snapshot;
        this.diagnostic = diagnostic;
        this.text = snapshot.source().text();
        this.trail = StatementPath.at(snapshot.source(), diagnostic.span().start());
    }

    /** None if the text has changed since the diagnostic was made, because its offsets no longer hold. */
    public List<Fix> all() {
        if (!diagnostic.span().source().content().equals(text.content())) {
            return List.of();
        }
        List<Fix> fixes = new ArrayList<>();
        if (diagnostic.code() == LanguageCodes.UNKNOWN_NAME) {
            kindNamed().ifPresent(kind -> fixes.addAll(uses(kind)));
        }
        diagnostic
                .fact(Lacking.class)
                .flatMap(new MissingProperties(snapshot, trail.last())::fix)
                .ifPresent(fixes::add);
        fixes.addAll(diagnostic.details().fixes());
        if (diagnostic.code().isAllowable() && !diagnostic.isFirmError()) {
            allowance().ifPresent(fixes::add);
        }
        return fixes;
    }

    /** The kind of declaration that the underlined name must be, if it must be one. */
    private Optional<Member> kindNamed() {
        Member member = trail.last().member();
        if (member == CommonSchema.EXTENDS) {
            return Optional.of(trail.parent().last().member());
        }
        return member instanceof Section section ? section.included().map(Member.class::cast) : Optional.empty();
    }

    private List<Fix> uses(Member kind) {
        Node.Key wanted = new Node.Key(kind, Names.normalized(diagnostic.span().text()));
        return snapshot.project().stream()
                .filter(other -> other.declarations().stream()
                                .anyMatch(node -> node.key().equals(wanted))
                        && !snapshot.reaches(other, snapshot.source()))
                .map(other -> UsePaths.between(text.path(), other.path()))
                .sorted(Comparator.comparingInt(path -> path.split("/").length))
                .map(this::addingUse)
                .toList();
    }

    private Fix addingUse(String path) {
        String line = CommonSchema.USE.keyword() + " " + Quoting.quote(path);
        List<Node> present = snapshot.source().uses();
        return present.isEmpty()
                ? adding(line, text.span(0, 0), line + text.lineEnd().repeat(2))
                : adding(line, endOfUse(present.get(present.size() - 1)), text.lineEnd() + line);
    }

    private static Fix adding(String what, Span place, String inserted) {
        return new Fix("Add " + what, List.of(new TextEdit(place, inserted)));
    }

    private Span endOfUse(Node use) {
        Span whole = use.places().whole();
        Span line = text.line(whole.line());
        return whole.end() <= line.end()
                        && text.span(whole.end(), line.end()).text().strip().startsWith("//")
                ? line.after()
                : whole.after();
    }

    /** The annotation goes on a line of its own, before the innermost statement that begins one and may have it. */
    private Optional<Fix> allowance() {
        String code = diagnostic.code().id();
        String annotation = "@allow(" + code + ")";
        Span flagged = text.span(diagnostic.span().start(), diagnostic.span().end());
        for (StatementPath around = trail; !around.isEmpty(); around = around.parent()) {
            Node node = around.last();
            int start = node.places().whole().start();
            String indent = text.indentAt(start);
            if (!node.allows().isEmpty()) {
                Span lastCode = node.allows().get(node.allows().size() - 1).span();
                return Optional.of(adding(annotation, lastCode.after(), ", " + code));
            } else if (node.places().whole().contains(flagged)
                    && takesAnnotation(around)
                    && (text.columnOf(start) == indent.length() + 1
                            || around.parent().isEmpty())) {
                return Optional.of(adding(annotation, text.span(start, start), annotation + text.lineEnd() + indent));
            }
        }
        return Optional.empty();
    }

    /** Merging drops operations and rewrites the lines of tables, and their annotations with them. */
    private boolean takesAnnotation(StatementPath statement) {
        Node node = statement.last();
        return node.modifier() != Modifier.REMOVE
                && !node.member().is(Trait.IN_HEADING)
                && !node.member().is(Trait.OPERATION)
                && (node.member() instanceof Section && !node.member().is(Trait.ROW)
                        || statement.parent().last().member() instanceof Section parent && !parent.is(PrintHint.TABLE))
                && Caret.at(text, node.places().whole().start(), Formats.SOURCE).expectations().stream()
                        .anyMatch(expected -> expected.words().contains("@"));
    }
}
