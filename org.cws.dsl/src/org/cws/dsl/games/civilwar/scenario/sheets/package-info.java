/** Writes a scenario's cities, commanders and armies as the tables of a spreadsheet, and reads such tables. */
package org.cws.dsl.games.civilwar.scenario.sheets;
