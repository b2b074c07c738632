package org.cws.dsl.ide.problems;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.AllowAnnotations;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.context.StatementPath;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.MissingStatements;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;

/** Adds to a diagnostic's own fixes those that need to know the text around it or the rest of the project. */
public final class QuickFixes {
    private final Snapshot snapshot;
    private final Diagnostic diagnostic;
    private final SourceText text;
    private final StatementPath trail;

    private QuickFixes(Snapshot snapshot, Diagnostic diagnostic) {
        this.snapshot = snapshot;
        this.diagnostic = diagnostic;
        this.text = snapshot.source().text();
        this.trail = StatementPath.at(snapshot.source(), diagnostic.span().start());
    }

    /** A way to be rid of a diagnostic. */
    public record Remedy(Diagnostic diagnostic, Fix fix) {}

    /**
     * The fixes of some diagnostics of one file: all that mend, the same for the whole file, and all that silence.
     * There are none if the text has changed since
     * a diagnostic was made, because its offsets no longer hold.
     */
    public static List<Remedy> of(Snapshot snapshot, List<Diagnostic> diagnostics) {
        List<Remedy> mending = new ArrayList<>();
        List<Remedy> silencing = new ArrayList<>();
        AllowAnnotations annotations = new AllowAnnotations(snapshot.source());
        for (Diagnostic each : diagnostics) {
            if (each.span().source().content().equals(snapshot.source().text().content())) {
                new QuickFixes(snapshot, each).mending().forEach(fix -> mending.add(new Remedy(each, fix)));
                annotations.fix(each).ifPresent(fix -> silencing.add(new Remedy(each, fix)));
            }
        }
        if (!mending.isEmpty()) {
            mending.addAll(FixAll.of(mending, Problems.in(snapshot), each -> new QuickFixes(snapshot, each).mending()));
        }
        mending.addAll(silencing);
        return mending;
    }

    private List<Fix> mending() {
        List<Fix> fixes = new ArrayList<>();
        if (diagnostic.code() == LanguageCodes.UNKNOWN_NAME) {
            kindNamed().ifPresent(kind -> fixes.addAll(uses(kind)));
        }
        diagnostic
                .fact(MissingStatements.class)
                .flatMap(new MissingProperties(snapshot, trail.last())::fix)
                .ifPresent(fixes::add);
        fixes.addAll(diagnostic.details().fixes());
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
}
