/** Parses and generates EVENTS.DAT. */
package org.cws.dsl.games.civilwar.events.files;
