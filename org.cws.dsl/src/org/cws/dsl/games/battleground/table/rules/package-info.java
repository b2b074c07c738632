/** What a parameter table must meet to work in its game. */
package org.cws.dsl.games.battleground.table.rules;
