/** What a terrain set must meet for the workbook and the map scanner. */
package org.cws.dsl.games.flashpoint.terrain.rules;
