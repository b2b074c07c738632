/** What is computed from the knobs of a tuning. */
package org.cws.dsl.games.civilwar.scenario.tuning;
