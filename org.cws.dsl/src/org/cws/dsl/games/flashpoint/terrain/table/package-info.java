/** How a terrain set maps to the rows, columns and cells of its table. */
package org.cws.dsl.games.flashpoint.terrain.table;
