package org.cws.dsl.games.civilwar.events.values;

import java.util.List;
import org.cws.dsl.text.Sourced;

/**
 * Another event, which happens in place of one if further conditions hold.
 *
 * @param event its name in the source
 */
public record Replacement(Sourced<String> event, List<Sourced<Condition>> conditions) {}
