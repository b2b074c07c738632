/** Describes the statements of a scenario, and lists its diagnostic codes. */
package org.cws.dsl.games.civilwar.scenario.schema;
