package org.cws.dsl.games.civilwar.scenario.model;

import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/** A commander, with his rating among the values. */
public record Commander(Sourced<String> name, Sourced<String> label, Values values) {
    public int rating() {
        return values.value(SideSchema.RATING);
    }
}
