/** Reads a map values bitmap hex by hex, as the scanner should with a terrain set, and finds what is wrong with it. */
package org.cws.dsl.games.flashpoint.audit;
