package org.cws.dsl.games.civilwar.events.schema;

import java.util.List;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.text.Sourced;

/** An 'instead' as a source writes it, with the other event's name. */
public record Replacement(Sourced<String> event, List<Condition> conditions) {}
