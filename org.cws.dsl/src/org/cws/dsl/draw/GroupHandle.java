package org.cws.dsl.draw;

import java.util.List;
import java.util.Set;

/** The handle of a mark that can be selected together with others of its kind, and changed with them in one edit. */
public interface GroupHandle extends Handle {
    /** What it stands for, in a word that outlasts edits. */
    String name();

    /** What drags all of these along with it. */
    Handle with(Set<String> names);

    /** The context menu of all of these. */
    List<MenuEntry> menuOf(Set<String> names);
}
