package org.cws.dsl.format;

import java.util.List;

/**
 * One line of formatted text.
 *
 * @param cells its text, in one piece unless it is a row of a table
 * @param table the offset of the brace that opens the table whose row it is, or -1
 * @param comment the comment that ends it, or nothing
 */
record Line(int depth, List<String> cells, int table, String comment, boolean afterBlank) {}
