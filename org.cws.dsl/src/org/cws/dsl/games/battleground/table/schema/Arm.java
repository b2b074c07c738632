package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.text.LowerCaseName;

/** A kind of unit with a movement allowance, in the order of the file. */
public enum Arm implements LowerCaseName {
    INFANTRY,
    CAVALRY,
    ARTILLERY,
    WAGON;

    /** Those that pay to change their facing. */
    public static final List<Arm> FACING = List.of(INFANTRY, CAVALRY, ARTILLERY);
}
