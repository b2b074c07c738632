/** The games, nations, weapons and rows that a parameter table is made of. */
package org.cws.dsl.formats.pdt.values;
