/** Reads a PNG file line by line, without ever holding the image. */
package org.cws.dsl.games.flashpoint.png;
