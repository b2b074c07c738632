/** The format of the special events of Civil War Strategy 1.7. */
package org.cws.dsl.games.civilwar.events;
