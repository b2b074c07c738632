/** Reads, writes and installs EVENTS.DAT. */
package org.cws.dsl.formats.events.files;
