package org.cws.dsl.games.civilwar.battle;

/** How a version of the game calculates. The two differ where a value lies halfway between two whole numbers. */
public enum Arithmetic {
    /** Its constants have single precision, and a result is rounded as it stands. */
    DOS,
    /** Its knobs have double precision, and a result is cut to single precision before it is rounded. */
    VERSION_1_7;

    /** A fraction as the game holds it. */
    double constant(double fraction) {
        return this == DOS ? (float) fraction : fraction;
    }

    double result(double value) {
        return this == DOS ? value : (float) value;
    }

    /** What a whole-number variable makes of a value: halves go to the even number. */
    int whole(double value) {
        return (int) Math.rint(result(value));
    }
}
