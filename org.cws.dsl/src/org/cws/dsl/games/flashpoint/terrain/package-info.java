/** The format of map data types for Flashpoint Campaigns. */
package org.cws.dsl.games.flashpoint.terrain;
