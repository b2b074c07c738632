/** Civil War Strategy: its scenarios, tuning and events, and how they are installed and played. */
package org.cws.dsl.games.civilwar;
