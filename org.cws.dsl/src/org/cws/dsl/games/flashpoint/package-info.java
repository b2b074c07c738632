/** Flashpoint Campaigns: its terrain types, and the audit of a map. */
package org.cws.dsl.games.flashpoint;
