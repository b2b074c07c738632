/** A complete parameter table. */
package org.cws.dsl.games.battleground.table.model;
