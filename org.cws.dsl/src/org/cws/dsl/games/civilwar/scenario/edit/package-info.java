/** The changes that can be made to a scenario or a map without typing, by the names of cities and commanders. */
package org.cws.dsl.games.civilwar.scenario.edit;
