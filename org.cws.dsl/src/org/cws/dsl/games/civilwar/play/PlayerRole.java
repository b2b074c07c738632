package org.cws.dsl.games.civilwar.play;

import java.util.List;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.text.LowerCaseName;
import org.cws.dsl.text.Origins;

/** What the scripted player commands: one side against the computer, or both in a game for two. */
public enum PlayerRole implements LowerCaseName {
    UNION(Faction.UNION, 1),
    REBEL(Faction.REBEL, 1),
    BOTH(Faction.UNION, 2);

    private final Faction first;
    private final int players;

    PlayerRole(Faction first, int players) {
        this.first = first;
        this.players = players;
    }

    /** The seed alone decides, so that it is all that one needs to repeat a game. */
    public static PlayerRole of(int seed, boolean twoPlayers) {
        List<PlayerRole> seats = twoPlayers ? List.of(values()) : List.of(UNION, REBEL);
        return seats.get(Math.floorMod(seed - 1L, seats.size()));
    }

    /** The side that gives the orders of a round, counted from 0. */
    Faction sideIn(int round) {
        return round % players == 0 ? first : first.enemy();
    }

    int players() {
        return players;
    }

    /** The scenario with the options that put the player here. */
    Scenario takenIn(Scenario scenario) {
        Scenario seated = Origins.copy(scenario);
        seated.getOptions().setSide(first.number());
        seated.getOptions().setPlayers(players);
        return seated;
    }
}
