package org.cws.dsl.compiler;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Applies the {@code @allow} annotations of a merged declaration. */
final class AllowedWarnings {
    private final ListMultimap<String, Node> allowedIn = ArrayListMultimap.create();

    /** Operations, such as 'scale', leave no statement in the merged declaration, so the written ones count too. */
    AllowedWarnings(Merged merged) {
        note(merged.node());
        merged.contributors().forEach(contributor -> note(contributor.node()));
    }

    private void note(Node declaration) {
        for (Node node : annotatedIn(declaration)) {
            node.allows().forEach(code -> allowedIn.put(code.text(), node));
        }
    }

    private static List<Node> annotatedIn(Node block) {
        return block.find(node -> !node.allows().isEmpty());
    }

    /** Guarantees that each annotation in a source names a code that can be allowed. */
    static List<Diagnostic> check(ParsedSource source, Language language) {
        List<Diagnostic> found = new ArrayList<>();
        annotatedIn(source.root()).forEach(node -> node.allows().forEach(id -> {
            Optional<Code> code = language.code(id.text());
            if (code.isEmpty()) {
                List<String> known = language.codes().stream()
                        .filter(Code::isAllowable)
                        .map(Code::id)
                        .toList();
                found.add(LanguageCodes.UNKNOWN_CODE
                        .at(id.span(), "@allow names " + Wording.quoted(id.text()) + ", but no warning has that code")
                        .suggesting(id.text(), known));
            } else if (!code.get().isAllowable()) {
                found.add(LanguageCodes.UNKNOWN_CODE.at(
                        id.span(), id.text() + " is an error that @allow cannot silence"));
            }
        }));
        return found;
    }

    boolean silence(Diagnostic diagnostic) {
        return !diagnostic.isFirmError()
                && allowedIn.get(diagnostic.code().id()).stream().anyMatch(node -> covers(node, diagnostic.span()));
    }

    /** A merged element's parts may stand in several files. */
    private static boolean covers(Node node, Span span) {
        return node.places().whole().contains(span)
                || node.label().filter(label -> label.span().contains(span)).isPresent()
                || node.values().stream().anyMatch(value -> value.span().contains(span))
                || node.children().stream().anyMatch(child -> covers(child, span));
    }
}
