/** What a scenario must meet to load and play. */
package org.cws.dsl.games.civilwar.scenario.rules;
