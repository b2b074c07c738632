package org.cws.dsl.tree;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;

/** The statements that a block lacks, which a quick fix can write. */
public record MissingStatements(List<Node.Key> statements) implements Diagnostic.Fact {
    public static MissingStatements of(List<? extends Member> members) {
        return new MissingStatements(
                members.stream().map(member -> new Node.Key(member, "")).toList());
    }
}
