/** The figures and pictures of a parameter table. */
package org.cws.dsl.games.battleground.table.preview;
