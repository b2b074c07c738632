/** The game's folder: where its scenarios, tuning and events lie, and the rules that they must meet together. */
package org.cws.dsl.games.civilwar.folder;
