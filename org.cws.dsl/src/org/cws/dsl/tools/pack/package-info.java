/** Makes one file of a definition, to be sent to someone who has only the game. */
package org.cws.dsl.tools.pack;
