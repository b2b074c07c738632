package org.cws.dsl.games.civilwar.scenario.model;

import java.util.List;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.values.Position;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/**
 * A city.
 *
 * @param links the numbers in its slots, written and implied, up to the last that is not 0
 */
public record City(Sourced<String> name, Sourced<String> label, Values values, List<Sourced<Integer>> links) {
    public static final int LINK_SLOTS = 6;
    public static final int LONGEST_LABEL = 10;
    /** The port value that only colours the label; ships can sail to any above it. */
    public static final int COLOURED_ONLY = 90;

    public City {
        int used = links.size();
        while (used > 0 && links.get(used - 1).is(number -> number == 0)) {
            used--;
        }
        links = List.copyOf(links.subList(0, used));
    }

    public Position position() {
        return values.value(MapSchema.AT);
    }

    /** 0 neutral, 1 Union, 2 Rebel. */
    public int owner() {
        return values.value(MapSchema.OWNER);
    }

    public int income() {
        return values.value(MapSchema.INCOME);
    }

    public int port() {
        return values.value(MapSchema.PORT);
    }

    public int fort() {
        return values.value(MapSchema.FORT);
    }

    public boolean takesShips() {
        return port() > COLOURED_ONLY;
    }

    public boolean linksTo(int number) {
        return links.stream().anyMatch(link -> link.value() == number);
    }

    /** Whether it is certain that a side does not own it. */
    public boolean isForeignTo(Faction faction) {
        return values.isSound(MapSchema.OWNER) && owner() != faction.number();
    }
}
