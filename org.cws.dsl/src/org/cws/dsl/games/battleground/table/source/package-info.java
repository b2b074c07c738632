/** Translates between the statements of a source and a parameter table. */
package org.cws.dsl.games.battleground.table.source;
