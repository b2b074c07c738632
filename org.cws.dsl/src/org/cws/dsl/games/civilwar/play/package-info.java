/** Runs a scenario in a private copy of the user's own game, for a person to play or as an unattended test. */
package org.cws.dsl.games.civilwar.play;
