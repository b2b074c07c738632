/** Registers the games' formats, each of which lies in a package below this one. */
package org.cws.dsl.games;
