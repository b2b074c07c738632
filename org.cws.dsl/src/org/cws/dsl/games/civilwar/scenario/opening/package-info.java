/** What each side has when play begins, as the game computes it. */
package org.cws.dsl.games.civilwar.scenario.opening;
