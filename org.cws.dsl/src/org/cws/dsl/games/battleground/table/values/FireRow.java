package org.cws.dsl.games.battleground.table.values;

import java.util.List;
import org.cws.dsl.text.Sourced;

/**
 * A row of the fire table.
 *
 * @param results for each roll, the strength points lost; -1 is probably fatigue without loss
 */
public record FireRow(Sourced<Integer> factor, List<Sourced<Integer>> results) {}
