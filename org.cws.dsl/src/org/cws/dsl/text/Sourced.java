package org.cws.dsl.text;

import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A value and the place where it was written. The place takes no part in equality.
 *
 * @param known false for a stand-in whose absence or misspelling has been reported; rules leave those alone
 */
public record Sourced<T>(T value, Span origin, boolean known) {
    public static <T> Sourced<T> of(T value, Span origin) {
        return new Sourced<>(value, origin, true);
    }

    public static <T> Sourced<T> standIn(T value, Span origin) {
        return new Sourced<>(value, origin, false);
    }

    public <U> Sourced<U> map(Function<? super T, ? extends U> function) {
        return new Sourced<>(function.apply(value), origin, known);
    }

    /** Whether the value is known and meets a condition. */
    public boolean is(Predicate<? super T> condition) {
        return known && condition.test(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Sourced<?> that && known == that.known && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    @Override
    public String toString() {
        return known ? value.toString() : "?";
    }
}
