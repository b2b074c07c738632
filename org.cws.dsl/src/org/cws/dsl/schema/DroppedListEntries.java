package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Finds a variant's list of a repeatable property that is shorter than the one it replaces, and does not say 'remove' first. */
public final class DroppedListEntries {
    private DroppedListEntries() {}

    public static Optional<Diagnostic> find(Code code, Property<?> item, String noun, Node inherited, Node written) {
        List<Node> before = inherited.children(item);
        List<Node> now = written.children(item);
        if (now.isEmpty()
                || now.size() >= before.size()
                || written.damaged()
                || now.stream().anyMatch(Node::isRemoval)) {
            return Optional.empty();
        }
        Span first = now.get(0).places().whole();
        SourceText text = first.source();
        String removal = Modifier.REMOVE.word() + " " + item.keyword();
        return Optional.of(code.at(
                        now.get(0).head(),
                        "this list of " + Wording.count(now.size(), noun) + " takes the place of all " + before.size()
                                + " inherited ones, so some are lost")
                .related(before.get(0).head(), "the inherited ones begin here")
                .help("restate the others too or, if they should go, first write: " + removal)
                .fix(new Fix(
                        "Add " + removal,
                        text.span(first.start(), first.start()),
                        removal + text.lineEnd() + text.indentAt(first.start()))));
    }
}
