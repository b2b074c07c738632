/** The format of parameter tables for the Battleground games. */
package org.cws.dsl.games.battleground.table;
