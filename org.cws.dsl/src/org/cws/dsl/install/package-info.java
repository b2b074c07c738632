/** Puts generated files into a game's folder, and brings its originals back. */
package org.cws.dsl.install;
