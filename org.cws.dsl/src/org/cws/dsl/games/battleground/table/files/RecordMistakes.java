package org.cws.dsl.games.battleground.table.files;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;

/**
 * The mistakes in the records of a main.pdt, without those that only follow from a missing or doubled line. Such a line
 * shows as lines of the wrong length close together, or as one after which the reading cannot go on.
 */
final class RecordMistakes {
    /** In lines. Some neighbours have one length, so a shifted record can fit by chance. */
    private static final int CLOSE = 2;

    private final List<Diagnostic> all = new ArrayList<>();
    /** How many mistakes there are up to and with the first line of the wrong length; 0 until there is one. */
    private int certain;

    private int lastMisfit;
    private boolean shifted;

    void add(Diagnostic mistake, int position, boolean rightLength) {
        all.add(mistake);
        if (!rightLength) {
            shifted |= certain > 0 && position - lastMisfit <= CLOSE;
            certain = certain > 0 ? certain : all.size();
            lastMisfit = position;
        }
    }

    /** Adds the mistake that ended the reading. */
    void addLast(Diagnostic mistake) {
        all.add(mistake);
        shifted |= certain > 0;
    }

    List<Diagnostic> list() {
        return shifted ? all.subList(0, certain) : all;
    }
}
