/** Describes the statements of a parameter table, and lists its diagnostic codes. */
package org.cws.dsl.games.battleground.table.schema;
