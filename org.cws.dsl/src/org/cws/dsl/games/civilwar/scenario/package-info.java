/** The format of scenarios for Civil War Strategy. */
package org.cws.dsl.games.civilwar.scenario;
