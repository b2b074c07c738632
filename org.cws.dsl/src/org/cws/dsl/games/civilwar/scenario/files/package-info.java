/** Reads, writes and installs the data files of Civil War Strategy. */
package org.cws.dsl.games.civilwar.scenario.files;
