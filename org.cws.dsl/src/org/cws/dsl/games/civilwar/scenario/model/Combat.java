package org.cws.dsl.games.civilwar.scenario.model;

import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.schema.Values;

/** The settings of battles, as the numbers that the game stores. */
public record Combat(Values values) {
    public int attacker() {
        return values.value(ScenarioSchema.ATTACKER);
    }

    public int defender() {
        return values.value(ScenarioSchema.DEFENDER);
    }

    public int range() {
        return values.value(ScenarioSchema.RANGE);
    }
}
