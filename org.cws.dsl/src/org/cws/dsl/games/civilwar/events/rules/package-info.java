/** What events must meet, whether they come from a source or from a file. */
package org.cws.dsl.games.civilwar.events.rules;
