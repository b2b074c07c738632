/** Resolves a merged declaration to events, and prints events as a declaration. */
package org.cws.dsl.games.civilwar.events.source;
