/** How scenarios and events are installed in each version of the game. */
package org.cws.dsl.games.civilwar.install;
