/** Reads and writes main.pdt. */
package org.cws.dsl.games.battleground.table.files;
