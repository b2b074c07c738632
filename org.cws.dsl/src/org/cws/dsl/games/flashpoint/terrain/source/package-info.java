/** Translates between the statements of a source and a terrain set. */
package org.cws.dsl.games.flashpoint.terrain.source;
