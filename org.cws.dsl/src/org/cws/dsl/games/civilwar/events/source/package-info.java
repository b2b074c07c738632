/** Turns a merged declaration into events, and events into a declaration. */
package org.cws.dsl.games.civilwar.events.source;
