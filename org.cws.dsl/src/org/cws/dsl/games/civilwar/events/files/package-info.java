/** Reads, writes and installs EVENTS.DAT. */
package org.cws.dsl.games.civilwar.events.files;
