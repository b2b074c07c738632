/** What comes of a battle in Civil War Strategy, and of the attacks that a scenario opens with. */
package org.cws.dsl.games.civilwar.battle;
