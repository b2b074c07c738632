package org.cws.dsl.games.battleground.table.schema;

import org.cws.dsl.text.LowerCaseName;

/** A column of movement costs, in the order of the file. */
public enum Mover implements LowerCaseName {
    LINE(Arm.INFANTRY, "infantry in line"),
    COLUMN(Arm.INFANTRY, "infantry in column"),
    CAVALRY(Arm.CAVALRY, "cavalry"),
    ARTILLERY(Arm.ARTILLERY, "artillery"),
    WAGON(Arm.WAGON, "a wagon");

    private final Arm arm;
    private final String phrase;

    Mover(Arm arm, String phrase) {
        this.arm = arm;
        this.phrase = phrase;
    }

    /** Whose allowance pays its costs. */
    public Arm arm() {
        return arm;
    }

    /** Its name within a sentence. */
    public String phrase() {
        return phrase;
    }
}
