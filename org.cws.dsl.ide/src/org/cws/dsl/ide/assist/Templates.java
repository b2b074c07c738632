package org.cws.dsl.ide.assist;

import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.tree.Node;

/** Writes sample statements for quick fixes. */
public final class Templates {
    private Templates() {}

    public static String sample(Snapshot snapshot, int offset, Node.Key wanted) {
        return new org.cws.dsl.tools.assist.Templates(
                        new CaretSite(snapshot, snapshot.source().text().span(offset, offset)))
                .sample(wanted);
    }
}
