/** The legend and the other pictures of a terrain set. */
package org.cws.dsl.games.flashpoint.terrain.preview;
