package org.cws.dsl.games.civilwar.scenario.model;

import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/** An army, under the name of its commander, at the city of a number. */
public record Army(Sourced<String> commander, Sourced<Integer> city, Values values) {
    /** In hundreds of men. */
    public int strength() {
        return values.value(SideSchema.STRENGTH);
    }

    public int experience() {
        return values.value(SideSchema.EXPERIENCE);
    }

    public int supply() {
        return values.value(SideSchema.SUPPLY);
    }
}
