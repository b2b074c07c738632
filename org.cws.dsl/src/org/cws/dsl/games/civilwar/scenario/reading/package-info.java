/** Finds and reads a scenario's data files and its TUNING.DAT. */
package org.cws.dsl.games.civilwar.scenario.reading;
