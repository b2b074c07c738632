/** The Battleground Napoleonic games: their parameter tables and ammunition. */
package org.cws.dsl.games.battleground;
