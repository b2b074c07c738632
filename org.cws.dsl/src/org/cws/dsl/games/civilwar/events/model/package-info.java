/** A complete set of events, and what follows from it in play. */
package org.cws.dsl.games.civilwar.events.model;
