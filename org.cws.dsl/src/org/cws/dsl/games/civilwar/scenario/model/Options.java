package org.cws.dsl.games.civilwar.scenario.model;

import java.math.BigDecimal;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.schema.Values;

/** The settings of CWS.CFG that belong to neither side, as the numbers that the game stores. */
public record Options(Values values) {
    public int side() {
        return values.value(OptionsSchema.SIDE);
    }

    public int graphics() {
        return values.value(OptionsSchema.GRAPHICS);
    }

    public int sound() {
        return values.value(OptionsSchema.SOUND);
    }

    public int balance() {
        return values.value(OptionsSchema.BALANCE);
    }

    public int players() {
        return values.value(OptionsSchema.PLAYERS);
    }

    public BigDecimal delay() {
        return values.value(OptionsSchema.DELAY);
    }

    public int events() {
        return values.value(OptionsSchema.EVENTS);
    }

    public int january() {
        return values.value(OptionsSchema.JANUARY);
    }

    public int realism() {
        return values.value(OptionsSchema.REALISM);
    }

    public int history() {
        return values.value(OptionsSchema.HISTORY);
    }

    public int aggression() {
        return values.value(OptionsSchema.AGGRESSION);
    }
}
