/** The format of a corps' ammunition scale. */
package org.cws.dsl.games.battleground.supply;
