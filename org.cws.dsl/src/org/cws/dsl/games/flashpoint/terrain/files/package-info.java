/** Reads and writes the map data types workbook, and writes its QGIS styles. */
package org.cws.dsl.games.flashpoint.terrain.files;
