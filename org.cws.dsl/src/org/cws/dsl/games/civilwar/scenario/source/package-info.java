/** Translates between the statements of a source and a scenario. */
package org.cws.dsl.games.civilwar.scenario.source;
