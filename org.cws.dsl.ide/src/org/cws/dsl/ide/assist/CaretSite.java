package org.cws.dsl.ide.assist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.assist.CompletionSite;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.context.StatementPath;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Caret;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** Works out from a snapshot what surrounds the word at the caret, and which statement it carries on. */
public final class CaretSite implements CompletionSite {
    private final Snapshot snapshot;
    private final Span word;
    private final Caret caret;
    private final StatementPath block;
    private final Optional<Node> current;

    public CaretSite(Snapshot snapshot, Span word) {
        this.snapshot = snapshot;
        this.word = word;
        this.caret = Caret.at(snapshot.source().text(), word.start(), Formats.SOURCE);
        StatementPath around = blockAround(snapshot.source(), caret);
        int start = begun().isEmpty() || isBetweenStatements()
                ? word.length() > 0 ? word.start() : -1
                : begun().get(0).span().start();
        this.current = around.last().children().stream()
                .filter(child -> child.places().whole().start() == start)
                .findFirst();
        this.block = current.map(around::without).orElse(around);
    }

    /** A block that the parser dropped, such as a repeated one, is taken as an empty one. */
    private static StatementPath blockAround(ParsedSource source, Caret caret) {
        StatementPath trail = StatementPath.at(source, caret.brace());
        while (!trail.isEmpty() && trail.last().member() != caret.block()) {
            trail = trail.parent();
        }
        if (!trail.isEmpty() || caret.block() == Formats.SOURCE) {
            return trail;
        }
        StatementPath outer = StatementPath.at(source, caret.brace());
        return outer.last().member() instanceof Section section
                        && section.members().contains(caret.block())
                ? outer.plus(Node.of(caret.block()))
                : trail;
    }

    Snapshot snapshot() {
        return snapshot;
    }

    Span word() {
        return word;
    }

    @Override
    public Caret caret() {
        return caret;
    }

    /** The statement at the caret, if it could be read. */
    Optional<Node> current() {
        return current;
    }

    @Override
    public CompletionProvider completions() {
        return block.declaration()
                .map(own -> Formats.of(own.node().member()).completions())
                .orElseGet(CompletionProvider::new);
    }

    boolean isBetweenStatements() {
        return caret.expectations().stream().anyMatch(caret::begins);
    }

    @Override
    public List<Token> begun() {
        int start = caret.expectations().stream()
                .mapToInt(expected -> expected.progress().start())
                .min()
                .orElse(caret.tokens().size());
        return caret.tokens().subList(start, caret.tokens().size());
    }

    /** Whether the statement has a word already, before the caret or behind it. */
    boolean says(String text) {
        return begun().stream().skip(1).anyMatch(token -> token.text().equals(text))
                || current.stream()
                        .flatMap(node -> node.values().stream())
                        .flatMap(value -> value.parts().isEmpty() ? Stream.of(value) : value.parts().stream())
                        .anyMatch(value -> value.isWord(text)
                                && value.span().line() == word.line()
                                && value.span().start() != word.start());
    }

    @Override
    public Node written() {
        return block.isEmpty() && caret.block() != Formats.SOURCE ? Node.of(caret.block()) : block.last();
    }

    @Override
    public Node merged() {
        return block.address()
                .in(declaration())
                .filter(node -> node.member() == caret.block())
                .orElse(written());
    }

    @Override
    public Node declaration() {
        return block.declaration().map(own -> snapshot.merged(own).node()).orElse(written());
    }

    boolean inherits(Node statement) {
        return !written().places().whole().contains(statement.places().whole());
    }

    @Override
    public List<Node> elements(String keyword) {
        List<Node> own = elementsIn(declaration(), keyword);
        if (!own.isEmpty()) {
            return own;
        }
        return StatementPath.at(snapshot.source(), caret.brace()).declaration().filter(Declaration::isAbstract).stream()
                .flatMap(snapshot::heirs)
                .map(heir -> elementsIn(snapshot.merged(heir).node(), keyword))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(own);
    }

    private List<Node> elementsIn(Node declaration, String keyword) {
        return block.address().homeOf(keyword, declaration.member()).flatMap(home -> home.in(declaration)).stream()
                .flatMap(home -> home.children().stream())
                .filter(child ->
                        child.member().keyword().equals(keyword) && child.name().isPresent())
                .toList();
    }

    @Override
    public List<Declaration> declarations(Member kind) {
        Stream<Declaration> inherited = block.declaration().stream()
                .flatMap(own -> snapshot.merged(own).contributors().stream())
                .filter(contributor -> contributor.node().member() == kind);
        return Stream.concat(snapshot.compiler().linker().visible(snapshot.source(), kind).stream(), inherited)
                .distinct()
                .toList();
    }
}
