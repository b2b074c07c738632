/** The game's geography, and what is computed from a map's cities. */
package org.cws.dsl.games.civilwar.scenario.map;
