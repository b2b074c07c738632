/** Colour arithmetic: ranges, their overlaps, and how alike two paints look. */
package org.cws.dsl.games.flashpoint.terrain.colour;
