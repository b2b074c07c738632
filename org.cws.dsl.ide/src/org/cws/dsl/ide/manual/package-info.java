/** Lays out the manual's reference, and finds the entry that explains a word or a problem. */
package org.cws.dsl.ide.manual;
