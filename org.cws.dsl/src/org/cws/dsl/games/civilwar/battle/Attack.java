package org.cws.dsl.games.civilwar.battle;

import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;

/** A battle between two armies of a scenario, in the defender's city. */
public record Attack(Army attacker, Army defender, Battle battle) {
    public City city() {
        return defender.getCity();
    }
}
