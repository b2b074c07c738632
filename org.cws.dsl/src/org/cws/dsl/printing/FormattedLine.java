package org.cws.dsl.printing;

import java.util.List;

/**
 * One line of formatted text.
 *
 * @param cells its text, in one piece unless it is aligned with its neighbours
 * @param table what it shares with the lines that it is aligned with, or {@link #ALONE}
 * @param rest what follows the cells, such as a closing brace and a comment, with the space before it
 */
record FormattedLine(int depth, List<String> cells, int table, String rest, boolean afterBlank) {
    static final int ALONE = -1;
}
