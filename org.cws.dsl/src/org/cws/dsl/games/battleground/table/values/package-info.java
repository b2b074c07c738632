/** The games, nations, weapons and rows that a parameter table is made of. */
package org.cws.dsl.games.battleground.table.values;
