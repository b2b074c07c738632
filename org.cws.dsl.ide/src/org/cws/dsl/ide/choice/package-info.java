/** The definitions that a user picks from for a tool, or as the base of a new variant. */
package org.cws.dsl.ide.choice;
