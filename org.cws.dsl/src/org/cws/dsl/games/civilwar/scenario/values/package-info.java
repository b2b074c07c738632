/** The plain values, such as dates and positions, that a scenario's schema and model share. */
package org.cws.dsl.games.civilwar.scenario.values;
