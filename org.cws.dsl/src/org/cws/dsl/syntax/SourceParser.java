package org.cws.dsl.syntax;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/**
 * Turns any text into statements. What cannot be read is reported and left out, and the rest is kept.
 *
 * @param file describes a whole file
 */
public record SourceParser(Section file) {

    public ParsedSource parse(SourceText text) {
        try {
            return recovering(text);
        } catch (TooManyValues refused) {
            return unreadable(text, List.of(refused.diagnostic()));
        }
    }

    private ParsedSource recovering(SourceText text) {
        Optional<ParsedSource> flawless = build(text, text.content(), List.of(), List.of());
        if (flawless.isPresent()) {
            return flawless.get();
        }
        SyntaxWalk walk = SyntaxWalk.over(text, file);
        List<Diagnostic> found = walk.diagnostics();
        Diagnostic lastResort = LanguageCodes.SYNTAX.at(text.line(1), "this file cannot be read as a .cws file");
        return build(text, walk.repairs().text(), walk.repairs().damage(), found)
                .orElseGet(() -> unreadable(text, found.isEmpty() ? List.of(lastResort) : found));
    }

    /** A source of which nothing could be read. */
    public ParsedSource unreadable(SourceText text, List<Diagnostic> reasons) {
        return new ParsedSource(
                text, Node.of(file).withPlaces(Places.at(text.span(0, 0))).damagedIf(true), reasons);
    }

    private Optional<ParsedSource> build(SourceText text, String parsed, List<Integer> damage, List<Diagnostic> known) {

        Diagnostics diagnostics = new Diagnostics();
        diagnostics.addAll(known);
        return ModelParser.parse(text, parsed)
                .flatMap(model -> new TreeBuilder(text, model, damage, diagnostics).build(file))
                .map(root -> new ParsedSource(text, root, diagnostics.list()));
    }
}
