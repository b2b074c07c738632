/** Translates between the statements of a source and a terrain set. */
package org.cws.dsl.formats.terrain.source;
