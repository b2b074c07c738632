package org.cws.dsl.lsp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Writes proposals as the protocol's completion items. */
final class CompletionItems {
    private CompletionItems() {}

    /** The list is incomplete, so that the client asks again at each key rather than filtering by its own rules. */
    static CompletionList of(List<Proposal> proposals, int offset, boolean snippets) {
        List<CompletionItem> items = new ArrayList<>();
        for (Proposal proposal : proposals) {
            Span replaced = proposal.replaced();
            String typed = replaced.source().span(replaced.start(), offset).text();
            CompletionItem item = new CompletionItem(proposal.label());
            item.setKind(kind(proposal.kind()));
            item.setDetail(proposal.detail());
            item.setDocumentation(proposal.help());
            item.setSortText(String.format(Locale.ROOT, "%05d", items.size()));
            item.setFilterText(proposal.label().startsWith(typed) ? proposal.label() : typed + proposal.label());
            Snippet snippet = proposal.snippet();
            boolean marked = snippets
                    && (!snippet.stops().isEmpty()
                            || snippet.caret() < snippet.text().length());
            item.setInsertTextFormat(marked ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
            item.setTextEdit(Either.forLeft(
                    Ranges.edit(new TextEdit(replaced, marked ? marked(snippet, replaced) : snippet.text()))));
            items.add(item);
        }
        return new CompletionList(true, items);
    }

    /** Clients indent a snippet's later lines themselves. */
    private static String marked(Snippet snippet, Span replaced) {
        Map<Integer, String> marks = new HashMap<>();
        for (int i = 0; i < snippet.stops().size(); i++) {
            marks.merge(snippet.stops().get(i).start(), "${" + (i + 1) + ":", String::concat);
            marks.merge(snippet.stops().get(i).end(), "}", String::concat);
        }
        marks.merge(snippet.caret(), "$0", String::concat);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < snippet.text().length(); i++) {
            char c = snippet.text().charAt(i);
            text.append(marks.getOrDefault(i, ""))
                    .append("$}\\".indexOf(c) >= 0 ? "\\" : "")
                    .append(c);
        }
        text.append(marks.getOrDefault(snippet.text().length(), ""));
        return text.toString()
                .replace(replaced.source().lineEnd() + replaced.source().indentAt(replaced.start()), "\n");
    }

    private static CompletionItemKind kind(Proposal.Kind kind) {
        return switch (kind) {
            case KEYWORD -> CompletionItemKind.Keyword;
            case PROPERTY -> CompletionItemKind.Property;
            case BLOCK -> CompletionItemKind.Struct;
            case TEMPLATE -> CompletionItemKind.Snippet;
            case NAME -> CompletionItemKind.Reference;
            case VALUE -> CompletionItemKind.Value;
            case UNIT -> CompletionItemKind.Unit;
            case FILE -> CompletionItemKind.File;
            case CODE -> CompletionItemKind.Constant;
            case COLOUR -> CompletionItemKind.Color;
        };
    }
}
