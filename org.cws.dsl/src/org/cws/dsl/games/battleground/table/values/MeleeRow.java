package org.cws.dsl.games.battleground.table.values;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.Sourced;

/** A row of the melee table, with a result for each roll. A file need not store the odds. */
public record MeleeRow(Optional<Sourced<Odds>> odds, List<Sourced<Losses>> results) {
    /** The attacker's strength against the defender's. */
    public record Odds(int attacker, int defender) {
        public boolean exceeds(Odds other) {
            return (long) attacker * other.defender > (long) other.attacker * defender;
        }

        @Override
        public String toString() {
            return attacker + ":" + defender;
        }
    }

    /** The strength points that each side loses. */
    public record Losses(int attacker, int defender) {}
}
