package org.cws.dsl.games.civilwar.scenario.model;

import java.util.List;
import org.cws.dsl.text.Sourced;

/**
 * A side's commanders in the order of the file, which begins with those of its armies.
 *
 * @param complete false if a commander may be missing because of a mistake that is reported
 */
public record Roster(List<Commander> commanders, Sourced<Boolean> complete) {
    public static final int SIZE = 20;
}
