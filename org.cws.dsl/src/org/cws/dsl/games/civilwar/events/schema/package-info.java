/** Describes events: their properties, the types of their values, and their diagnostics. */
package org.cws.dsl.games.civilwar.events.schema;
