/** The Game menu's tools for one definition: play, playtest, install, pack, report, compare and audit. */
package org.cws.dsl.ui.game;
