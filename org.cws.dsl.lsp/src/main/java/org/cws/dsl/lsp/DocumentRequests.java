package org.cws.dsl.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ide.names.Link;
import org.cws.dsl.ide.names.Reference;
import org.cws.dsl.ide.names.RenameRefused;
import org.cws.dsl.text.Span;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.ColorInformation;
import org.eclipse.lsp4j.ColorPresentation;
import org.eclipse.lsp4j.ColorPresentationParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CompletionTriggerKind;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentColorParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SelectionRange;
import org.eclipse.lsp4j.SelectionRangeParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Answers the requests about documents, each on the texts as they were when it came, so that positions hold. */
final class DocumentRequests implements TextDocumentService {
    private final ClientSession session;
    private final LanguageService service;
    private final Uris uris;

    DocumentRequests(ClientSession session) {
        this.session = session;
        this.service = session.service();
        this.uris = session.uris();
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        session.open(
                uris.opened(params.getTextDocument().getUri()),
                params.getTextDocument().getText());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        params.getContentChanges().forEach(change -> session.edit(file(params.getTextDocument()), change.getText()));
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        session.close(file(params.getTextDocument()));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        session.rescan();
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        Path file = file(params.getTextDocument());
        int offset = offset(params);
        boolean unasked =
                params.getContext() != null && params.getContext().getTriggerKind() != CompletionTriggerKind.Invoked;
        List<Proposal> proposals =
                unasked ? service.completionsWhileTyping(file, offset) : service.completions(file, offset);
        return completedFuture(Either.forRight(
                CompletionItems.of(proposals, offset, session.capabilities().snippets())));
    }

    @Override
    public CompletableFuture<org.eclipse.lsp4j.Hover> hover(HoverParams params) {
        return completedFuture(service.hover(file(params.getTextDocument()), offset(params))
                .map(hover -> ProtocolValues.hover(hover, session.capabilities().markdown()))
                .orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return completedFuture(
                Either.forLeft(service.definition(file(params.getTextDocument()), offset(params)).stream()
                        .map(link -> uris.location(link.target()))
                        .toList()));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        session.rescan();
        Path file = file(params.getTextDocument());
        int offset = offset(params);
        return cancellable(file, frozen -> {
            Optional<Span> unwanted = params.getContext().isIncludeDeclaration()
                    ? Optional.empty()
                    : frozen.definition(file, offset).map(Link::target);
            return frozen.references(file, offset).stream()
                    .map(Reference::span)
                    .filter(span -> !unwanted.equals(Optional.of(span)))
                    .map(uris::location)
                    .toList();
        });
    }

    @Override
    public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(DocumentHighlightParams params) {
        return completedFuture(service.occurrences(file(params.getTextDocument()), offset(params)).stream()
                .map(found -> new DocumentHighlight(
                        Ranges.of(found.span()),
                        found.declares() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
                .toList());
    }

    @Override
    public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams params) {
        try {
            return completedFuture(
                    Either3.forFirst(Ranges.of(service.prepareRename(file(params.getTextDocument()), offset(params)))));
        } catch (RenameRefused refused) {
            return CompletableFuture.failedFuture(refusal(refused));
        }
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        session.rescan();
        Path file = file(params.getTextDocument());
        int offset = offset(params);
        return cancellable(file, frozen -> {
            try {
                return uris.edit(frozen.rename(file, offset, params.getNewName()));
            } catch (RenameRefused refused) {
                throw refusal(refused);
            }
        });
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        List<String> kinds = Objects.requireNonNullElse(params.getContext().getOnly(), List.of());
        if (!kinds.isEmpty() && !kinds.contains(CodeActionKind.QuickFix) && !kinds.contains(CodeActionKind.Empty)) {
            return completedFuture(List.of());
        }
        Path file = file(params.getTextDocument());
        int start = session.offset(file, params.getRange().getStart());
        int end = session.offset(file, params.getRange().getEnd());
        // Some clients send the bare caret, and with it the diagnostics of its whole line.
        Set<Range> named = params.getContext().getDiagnostics().stream()
                .map(org.eclipse.lsp4j.Diagnostic::getRange)
                .collect(Collectors.toSet());
        List<Diagnostic> meant = service.diagnostics(file).stream()
                .filter(diagnostic -> diagnostic.span().start() <= end
                                && start <= diagnostic.span().end()
                        || named.contains(Ranges.of(diagnostic.span())))
                .toList();
        return completedFuture(service.remedies(file, meant).stream()
                .map(remedy -> Either.<Command, CodeAction>forRight(
                        ProtocolValues.action(remedy.fix(), remedy.diagnostic(), uris)))
                .toList());
    }

    @Override
    public CompletableFuture<List<? extends org.eclipse.lsp4j.TextEdit>> formatting(DocumentFormattingParams params) {
        return completedFuture(service.format(file(params.getTextDocument())).orElse(List.of()).stream()
                .map(Ranges::edit)
                .toList());
    }

    @Override
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        return completedFuture(service.outline(file(params.getTextDocument())).stream()
                .map(symbol -> Either.<SymbolInformation, DocumentSymbol>forRight(ProtocolValues.symbol(symbol)))
                .toList());
    }

    @Override
    public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
        return completedFuture(service.folds(file(params.getTextDocument())).stream()
                .map(ProtocolValues::fold)
                .toList());
    }

    @Override
    public CompletableFuture<List<SelectionRange>> selectionRange(SelectionRangeParams params) {
        Path file = file(params.getTextDocument());
        return completedFuture(params.getPositions().stream()
                .map(caret -> ProtocolValues.selection(service.enclosing(file, session.offset(file, caret)), caret))
                .toList());
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        return completedFuture(TokenEncoding.encode(service.highlights(file(params.getTextDocument()))));
    }

    @Override
    public CompletableFuture<List<ColorInformation>> documentColor(DocumentColorParams params) {
        return completedFuture(service.swatches(file(params.getTextDocument())).stream()
                .map(ProtocolValues::colour)
                .toList());
    }

    @Override
    public CompletableFuture<List<ColorPresentation>> colorPresentation(ColorPresentationParams params) {
        Path file = file(params.getTextDocument());
        int offset = session.offset(file, params.getRange().getStart());
        return completedFuture(service.swatches(file).stream()
                .filter(swatch -> swatch.span().touches(offset))
                .map(swatch -> ProtocolValues.presentation(swatch, params.getColor()))
                .toList());
    }

    private Path file(TextDocumentIdentifier document) {
        return uris.path(document.getUri());
    }

    private int offset(TextDocumentPositionParams params) {
        return session.offset(file(params.getTextDocument()), params.getPosition());
    }

    /** A question about the whole project runs on another thread, so that its cancellation can be read meanwhile. */
    private <T> CompletableFuture<T> cancellable(Path file, Function<LanguageService, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        LanguageService frozen = service.frozen(file, answer::isCancelled);
        return answer.completeAsync(() -> question.apply(frozen));
    }

    private static ResponseErrorException refusal(RenameRefused refused) {
        return new ResponseErrorException(
                new ResponseError(ResponseErrorCode.RequestFailed, refused.getMessage(), null));
    }
}
