/** A complete terrain set: its rows, colours and columns. */
package org.cws.dsl.games.flashpoint.terrain.model;
