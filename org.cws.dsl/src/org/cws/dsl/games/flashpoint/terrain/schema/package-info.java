/** Describes the statements of a terrain set, and lists its diagnostic codes. */
package org.cws.dsl.games.flashpoint.terrain.schema;
