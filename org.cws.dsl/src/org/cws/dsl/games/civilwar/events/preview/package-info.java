/** Shows how often events happen, and which never do. */
package org.cws.dsl.games.civilwar.events.preview;
