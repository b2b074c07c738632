/** What an editor offers in a game's own file: the name of each value, and the way to its source. */
package org.cws.dsl.ide.legacy;
