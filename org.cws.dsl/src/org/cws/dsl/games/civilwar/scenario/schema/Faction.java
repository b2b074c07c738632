package org.cws.dsl.games.civilwar.scenario.schema;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__UNION;

import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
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

    public static Faction of(Side side) {
        return side.eContainmentFeature() == SCENARIO__UNION ? UNION : REBEL;
    }

    public Side in(Scenario scenario) {
        return this == UNION ? scenario.getUnion() : scenario.getRebel();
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
