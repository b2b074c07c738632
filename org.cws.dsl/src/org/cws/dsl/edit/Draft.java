package org.cws.dsl.edit;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Node;

/**
 * A declaration whose text is edited step by step, and read again after each step. So each step sees what the others
 * did, and the compiler alone says what the text means.
 */
final class Draft {
    /** The edits lead from the original text to this version's. */
    private record Version(Declaration declaration, Supplier<Node> merged, List<TextEdit> edits) {}

    private final Workspace sources;
    private final SourceText original;
    private final int index;
    private Version now;

    Draft(Declaration declaration, Workspace sources) {
        this.sources = sources;
        this.original = declaration.source().text();
        this.index = declaration.source().declarations().indexOf(declaration.node());
        this.now = version(declaration.source(), List.of());
    }

    private Version version(ParsedSource source, List<TextEdit> edits) {
        Declaration declaration = new Declaration(source.declarations().get(index), source);
        Supplier<Node> merged = Suppliers.memoize(() -> {
            sources.edit(source);
            return new Compiler(sources).merge(declaration).node();
        });
        return new Version(declaration, merged, edits);
    }

    Node written() {
        return now.declaration.node();
    }

    Node merged() {
        return now.merged.get();
    }

    /** Makes an edit whose span is in the present text. */
    void apply(TextEdit edit) {
        String text = TextEdit.apply(edit.span().source().content(), List.of(edit));
        now = version(sources.edit(original.path(), text), joined(edit, text));
    }

    /** Keeps some steps only if they have the wanted effect, and tells whether they had. */
    boolean attempt(Runnable steps, BooleanSupplier wanted) {
        Version before = now;
        steps.run();
        boolean kept = wanted.getAsBoolean();
        now = kept ? now : before;
        return kept;
    }

    /** All steps so far, as edits of the original text. */
    List<TextEdit> edits() {
        return now.edits.stream()
                .filter(edit -> !edit.span().text().equals(edit.replacement()))
                .toList();
    }

    /** The earlier edits and one more, which absorbs those that it touches. */
    private List<TextEdit> joined(TextEdit edit, String result) {
        List<TextEdit> before = new ArrayList<>();
        List<TextEdit> after = new ArrayList<>();
        int start = edit.span().start();
        int end = edit.span().end();
        int grownBefore = 0;
        int grown = 0;
        for (TextEdit earlier : now.edits) {
            int from = earlier.span().start() + grown;
            int to = from + earlier.replacement().length();
            if (from > end) {
                after.add(earlier);
                continue;
            }
            grown += growth(earlier);
            if (to < start) {
                before.add(earlier);
                grownBefore = grown;
            } else {
                start = Math.min(start, from);
                end = Math.max(end, to);
            }
        }
        before.add(new TextEdit(
                original.span(start - grownBefore, end - grown), result.substring(start, end + growth(edit))));
        before.addAll(after);
        return before;
    }

    private static int growth(TextEdit edit) {
        return edit.replacement().length() - edit.span().length();
    }
}
