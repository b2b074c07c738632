package org.cws.dsl.games.civilwar.events.values;

import java.util.stream.Stream;

/** How a condition compares. */
public enum Relation {
    IS("is", ""),
    ABOVE("above", "after"),
    BELOW("below", "before"),
    AT_LEAST("at least", "at least"),
    AT_MOST("at most", "at most");

    private final String stored;
    private final String inTime;

    Relation(String stored, String inTime) {
        this.stored = stored;
        this.inTime = inTime;
    }

    /** The relation that a source means by words such as "is after". Its verb may be left out. */
    public static Relation written(String words) {
        String bare = words.replaceFirst("^(is|are) ?", "");
        return Stream.of(values())
                .filter(relation -> relation.stored.equals(bare) || relation.inTime.equals(bare))
                .findFirst()
                .orElseThrow();
    }

    /** Its words in the file. */
    public String stored() {
        return stored;
    }

    /** Its words in a source: a year "is after", and cities "are above". */
    public String spelling(Subject subject) {
        String verb = subject == Subject.CITIES ? "are" : "is";
        return this == IS ? verb : verb + " " + (subject == Subject.YEAR || subject == Subject.MONTH ? inTime : stored);
    }

    public boolean holds(double value, double threshold) {
        return switch (this) {
            case IS -> value == threshold;
            case ABOVE -> value > threshold;
            case BELOW -> value < threshold;
            case AT_LEAST -> value >= threshold;
            case AT_MOST -> value <= threshold;
        };
    }
}
