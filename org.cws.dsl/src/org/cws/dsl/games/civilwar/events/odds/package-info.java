/** How often each event happens in play, and which never can. */
package org.cws.dsl.games.civilwar.events.odds;
