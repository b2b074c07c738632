/** The map and the balance figures of a scenario. */
package org.cws.dsl.games.civilwar.scenario.preview;
