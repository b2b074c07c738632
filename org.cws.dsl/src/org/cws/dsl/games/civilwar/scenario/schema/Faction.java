package org.cws.dsl.games.civilwar.scenario.schema;

import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;

/** The two sides of the war. */
public enum Faction {
    UNION("Union", 600),
    REBEL("Rebel", 300);

    private final String title;
    private final Property<Integer> railroad;
    private final Section section;

    Faction(String title, int usualRailroad) {
        this.title = title;
        this.railroad = SideSchema.railroad(usualRailroad);
        this.section = SideSchema.side(title, railroad);
    }

    /** Its number in the game's files. */
    public int number() {
        return ordinal() + 1;
    }

    public Faction enemy() {
        return this == UNION ? REBEL : UNION;
    }

    /** Its default label. */
    public String title() {
        return title;
    }

    public Property<Integer> railroad() {
        return railroad;
    }

    public Section section() {
        return section;
    }
}
