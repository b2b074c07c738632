package org.cws.dsl.draw;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.edit.Change;
import org.cws.dsl.text.Span;

/** A line in the context menu of a mark. */
public sealed interface MenuEntry {
    String title();

    record Command(String title, Change change) implements MenuEntry {}

    /** A command with a tick that shows whether something holds now. */
    record Ticked(String title, boolean holds, Change change) implements MenuEntry {}

    /**
     * A command that first asks for a line of text.
     *
     * @param job what the answer does, as the title of the dialog that asks
     * @param objection why an answer will not do, if so
     */
    record Question(
            String title,
            String job,
            String prompt,
            String suggestion,
            Function<String, Optional<String>> objection,
            Function<String, Change> change)
            implements MenuEntry {}

    /** Opens a place in a source. */
    record Jump(String title, Span place) implements MenuEntry {}

    record Submenu(String title, List<MenuEntry> entries) implements MenuEntry {}

    /** Greyed: a heading, or what cannot be done now. */
    record Remark(String title) implements MenuEntry {}

    record Divider() implements MenuEntry {
        @Override
        public String title() {
            return "";
        }
    }
}
