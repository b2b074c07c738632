/** The conditions and factors that the schema and the model of events share. */
package org.cws.dsl.games.civilwar.events.values;
