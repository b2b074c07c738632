package org.cws.dsl.compiler;

import java.util.List;
import java.util.function.UnaryOperator;
import org.cws.dsl.tree.Node;

/**
 * One concrete declaration, as the compiler hands it to its format.
 *
 * @param written its own text
 * @param contributors all the declarations that it is made from, itself included, as they are written
 * @param merged the declaration with all that it inherits and includes
 * @param completion reports what a merged declaration lacks or misspells, and gives the statements to resolve
 */
public record CompilationUnit(Node written, List<Node> contributors, Node merged, UnaryOperator<Node> completion) {
    /** The statements to resolve. What they lack has been reported, so a resolver can use stand-ins. */
    public Node complete() {
        return completion.apply(merged);
    }

    /** Its ancestors and then itself, without the parts that they include. */
    public List<Node> layers() {
        return contributors.stream()
                .filter(layer -> layer.member() == written.member())
                .toList();
    }
}
