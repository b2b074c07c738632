/** Holds a map values bitmap against a terrain set. */
package org.cws.dsl.games.flashpoint.audit;
