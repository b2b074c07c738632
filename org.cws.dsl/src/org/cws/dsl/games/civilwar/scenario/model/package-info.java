/** A complete scenario, and the sums that the game makes of it. */
package org.cws.dsl.games.civilwar.scenario.model;
