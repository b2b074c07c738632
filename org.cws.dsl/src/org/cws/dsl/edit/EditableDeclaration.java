package org.cws.dsl.edit;

import java.util.List;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Node;

/** A declaration that has no mistakes of syntax, among the sources as they were when it was read. */
public record EditableDeclaration(Declaration declaration, Workspace sources) {
    /** The edits that make a change, all within the declaration and in the order of its text; none if it holds already. */
    public List<TextEdit> editsFor(Change change) {
        Draft draft = new Draft(declaration, sources.draft());
        DeclarationEditor revision = new DeclarationEditor(draft);
        change.make(revision);
        revision.text().tidy();
        return draft.edits();
    }

    /** The declaration with all that it inherits. */
    Node merged() {
        return new Draft(declaration, sources.draft()).merged();
    }
}
