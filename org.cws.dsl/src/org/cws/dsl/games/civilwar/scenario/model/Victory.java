package org.cws.dsl.games.civilwar.scenario.model;

import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.values.GameDate;
import org.cws.dsl.schema.Values;

/** The ways in which a war ends, as the numbers that the game stores. */
public record Victory(Values values) {
    public GameDate deadline() {
        return values.value(ScenarioSchema.DEADLINE);
    }

    public int cities() {
        return values.value(ScenarioSchema.CITIES);
    }

    public int income() {
        return values.value(ScenarioSchema.INCOME);
    }

    public int capital() {
        return values.value(ScenarioSchema.CAPITAL);
    }

    public int ratio() {
        return values.value(ScenarioSchema.RATIO);
    }
}
