package org.cws.dsl.assist;

import java.util.List;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.syntax.Caret;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** A place where a word is being typed, and what surrounds it apart from the statement that the word belongs to. */
public interface CompletionSite {
    Caret caret();

    CompletionProvider completions();

    /** The tokens of the statement that a word here could carry on. */
    List<Token> begun();

    /** The block as its braces have it. */
    Node written();

    /** The block with all that it inherits. */
    Node merged();

    /** The declaration with all that it inherits. */
    Node declaration();

    /** The elements that a name here can mean. An abstract declaration that has none borrows those of an heir. */
    List<Node> elements(String keyword);

    /** The declarations of a kind that can be named here: those that the file sees, and those that are inherited. */
    List<Declaration> declarations(Member kind);
}
