/** Tells what happened in the games of a playtest, and what shifts from one scenario to another. */
package org.cws.dsl.games.civilwar.story;
