package org.cws.dsl.tools.edit;

import java.util.List;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.text.TextEdit;

/** A declaration that has no mistakes of syntax, among the sources as they were when it was read. */
public record Revisable(Declaration declaration, Workspace sources) {
    /** The edits that make a change, all within the declaration and in the order of its text; none if it holds already. */
    public List<TextEdit> editsFor(Change change) {
        Draft draft = new Draft(declaration, sources.draft());
        Revision revision = new Revision(draft);
        change.make(revision);
        revision.text().tidy();
        return draft.edits();
    }
}
