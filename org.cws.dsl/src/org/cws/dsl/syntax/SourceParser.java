package org.cws.dsl.syntax;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.cws.Block;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;
import org.eclipse.xtext.parser.IParseResult;

/** Turns any text into statements. What cannot be read is reported and left out, and the rest is kept. */
public final class SourceParser {
    private final Section file;

    /** The section describes a whole file. */
    public SourceParser(Section file) {
        this.file = file;
    }

    public ParsedSource parse(SourceText text) {
        Optional<ParsedSource> flawless =
                nestsDeeply(text.content()) ? Optional.empty() : build(text, text.content(), List.of(), List.of());
        return flawless.orElseGet(() -> {
            SyntaxWalk walk = SyntaxWalk.over(text, file);
            return build(text, walk.repairedText(), walk.damage(), walk.diagnostics())
                    .orElseGet(() -> unreadable(
                            text,
                            walk.diagnostics().isEmpty()
                                    ? List.of(LanguageCodes.SYNTAX.at(
                                            text.line(1), "this file cannot be read as a source"))
                                    : walk.diagnostics()));
        });
    }

    /** A source of which nothing could be read. */
    public ParsedSource unreadable(SourceText text, List<Diagnostic> reasons) {
        return new ParsedSource(
                text, Node.of(file).withPlaces(Places.at(text.span(0, 0))).damagedIf(true), reasons);
    }

    private Optional<ParsedSource> build(SourceText text, String parsed, List<Integer> damage, List<Diagnostic> known) {
        IParseResult result = XtextServices.parse(parsed);
        if (result.hasSyntaxErrors()) {
            return Optional.empty();
        }
        Diagnostics diagnostics = new Diagnostics();
        diagnostics.addAll(known);
        return new TreeBuilder(text, damage, diagnostics)
                .build(file, (Block) result.getRootASTElement())
                .map(root -> new ParsedSource(text, root, diagnostics.list()));
    }

    /** The generated parser recurses for each brace. The walk does not, and cuts such text down to the schema's depth. */
    private static boolean nestsDeeply(String content) {
        int depth = 0;
        for (int i = 0; i < content.length() && depth <= Limits.NESTING; i++) {
            depth = Math.max(0, depth + (content.charAt(i) == '{' ? 1 : content.charAt(i) == '}' ? -1 : 0));
        }
        return depth > Limits.NESTING;
    }
}
