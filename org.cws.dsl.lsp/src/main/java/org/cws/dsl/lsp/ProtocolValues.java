package org.cws.dsl.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.ide.reading.Fold;
import org.cws.dsl.ide.reading.Hover;
import org.cws.dsl.ide.reading.Swatch;
import org.cws.dsl.ide.reading.Symbol;
import org.cws.dsl.text.Span;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Color;
import org.eclipse.lsp4j.ColorInformation;
import org.eclipse.lsp4j.ColorPresentation;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SelectionRange;
import org.eclipse.lsp4j.SymbolKind;

/** Writes the service's results in the protocol's types. */
final class ProtocolValues {
    private static final double BRIGHTEST = 255;

    private ProtocolValues() {}

    static org.eclipse.lsp4j.Diagnostic diagnostic(Diagnostic diagnostic, Uris uris) {
        Diagnostic.Details details = diagnostic.details();
        String message = Stream.of(
                        diagnostic.message(),
                        details.pointer(),
                        labelled("note", details.note()),
                        labelled("help", details.help()))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        DiagnosticSeverity severity =
                switch (diagnostic.severity()) {
                    case ERROR -> DiagnosticSeverity.Error;
                    case WARNING -> DiagnosticSeverity.Warning;
                    case INFO -> DiagnosticSeverity.Information;
                };
        String code = diagnostic.code().id();
        org.eclipse.lsp4j.Diagnostic answer =
                new org.eclipse.lsp4j.Diagnostic(Ranges.of(diagnostic.span()), message, severity, "cws", code);
        answer.setRelatedInformation(details.related().stream()
                .map(related -> new DiagnosticRelatedInformation(uris.location(related.span()), related.label()))
                .toList());
        return answer;
    }

    private static String labelled(String label, String text) {
        return text.isEmpty() ? "" : label + ": " + text;
    }

    static CodeAction action(Fix fix, Diagnostic diagnostic, Uris uris) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(diagnostic(diagnostic, uris)));
        action.setEdit(uris.edit(fix.edits()));
        return action;
    }

    static org.eclipse.lsp4j.Hover hover(Hover hover, boolean markdown) {
        UnaryOperator<String> plain = words -> markdown
                ? words.replaceAll("[\\\\`*\\[\\]<>&~!]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[#+-]", "\\\\$0")
                : words;
        List<String> parts =
                new ArrayList<>(List.of(markdown ? "**" + plain.apply(hover.title()) + "**" : hover.title()));
        hover.paragraphs().stream().map(plain).forEach(parts::add);
        parts.add(hover.facts().stream()
                .map(fact -> "- " + plain.apply(fact.label() + ": " + fact.text()))
                .collect(Collectors.joining("\n")));
        String kind = markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT;
        String text = String.join("\n\n", parts).strip();
        return new org.eclipse.lsp4j.Hover(new MarkupContent(kind, text), Ranges.of(hover.span()));
    }

    static DocumentSymbol symbol(Symbol symbol) {
        SymbolKind kind =
                switch (symbol.kind()) {
                    case USE -> SymbolKind.File;
                    case DECLARATION -> SymbolKind.Class;
                    case BLOCK -> SymbolKind.Namespace;
                    case ELEMENT -> SymbolKind.Object;
                };
        String detail = symbol.name().equals(symbol.keyword())
                ? symbol.detail()
                : (symbol.keyword() + " " + symbol.detail()).strip();
        List<DocumentSymbol> children =
                symbol.children().stream().map(ProtocolValues::symbol).toList();
        return new DocumentSymbol(
                symbol.name(), kind, Ranges.of(symbol.whole()), Ranges.of(symbol.head()), detail, children);
    }

    static FoldingRange fold(Fold fold) {
        Range range = Ranges.of(fold.span());
        FoldingRange answer =
                new FoldingRange(range.getStart().getLine(), range.getEnd().getLine());
        answer.setKind(fold.comment() ? FoldingRangeKind.Comment : null);
        return answer;
    }

    static SelectionRange selection(List<Span> insideOut, Position caret) {
        SelectionRange outer = null;
        for (int i = insideOut.size() - 1; i >= 0; i--) {
            outer = new SelectionRange(Ranges.of(insideOut.get(i)), outer);
        }
        return outer == null ? new SelectionRange(new Range(caret, caret), null) : outer;
    }

    static ColorInformation colour(Swatch swatch) {
        return new ColorInformation(
                Ranges.of(swatch.span()),
                new Color(swatch.red() / BRIGHTEST, swatch.green() / BRIGHTEST, swatch.blue() / BRIGHTEST, 1));
    }

    static ColorPresentation presentation(Swatch swatch, Color picked) {
        return new ColorPresentation(
                swatch.respelt(level(picked.getRed()), level(picked.getGreen()), level(picked.getBlue())));
    }

    private static int level(double share) {
        return (int) Math.round(Math.max(0, Math.min(1, share)) * BRIGHTEST);
    }
}
