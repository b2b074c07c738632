package org.cws.dsl.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.FailableFunction;

/** What the JDK and Guava lack for lists that never change. */
public final class MoreLists {
    private MoreLists() {}

    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }

    /** The items by their keys, in the order in which each key first occurs. */
    public static <K, T> Map<K, List<T>> grouped(List<T> items, Function<? super T, K> key) {
        return items.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    /** As a stream's {@code map}, for a function that may fail. */
    public static <T, R, E extends Exception> List<R> mapped(List<T> items, FailableFunction<T, R, E> function)
            throws E {
        List<R> results = new ArrayList<>();
        for (T item : items) {
            results.add(function.apply(item));
        }
        return List.copyOf(results);
    }
}
