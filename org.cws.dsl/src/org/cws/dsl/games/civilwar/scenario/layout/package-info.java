/** A scenario's four data files: their names, their syntax, and the order of their values. */
package org.cws.dsl.games.civilwar.scenario.layout;
