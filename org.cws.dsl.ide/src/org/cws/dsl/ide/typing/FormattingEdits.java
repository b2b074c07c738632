package org.cws.dsl.ide.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/** Turns the formatter's result into edits of the space between tokens, so that the caret and markers stay put. */
public final class FormattingEdits {
    private FormattingEdits() {}

    public static Optional<List<TextEdit>> edits(ParsedSource source) {
        return SourceFormatter.format(source)
                .map(formatted -> edits(source.text(), new SourceText(source.path(), formatted)));
    }

    private static List<TextEdit> edits(SourceText before, SourceText after) {
        List<Token> written = Tokens.of(before);
        List<Token> wanted = Tokens.of(after);
        List<TextEdit> edits = new ArrayList<>();
        int from = 0;
        int wantedFrom = 0;
        for (int i = 0; i < Math.min(written.size(), wanted.size()); i++) {
            Span token = written.get(i).span();
            Span kept = wanted.get(i).span();
            if (!written.get(i).text().startsWith(wanted.get(i).text())) {
                break;
            }
            edits.add(new TextEdit(
                    before.span(from, token.start()),
                    after.span(wantedFrom, kept.start()).text()));
            from = token.start() + kept.length();
            wantedFrom = kept.end();
        }
        edits.add(new TextEdit(
                before.span(from, before.content().length()), after.content().substring(wantedFrom)));
        return edits.stream()
                .filter(edit -> !edit.span().text().equals(edit.replacement()))
                .toList();
    }
}
