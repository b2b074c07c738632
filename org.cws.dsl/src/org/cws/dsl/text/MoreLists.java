package org.cws.dsl.text;

import java.util.List;
import java.util.stream.Stream;

/** What the JDK and Guava lack for lists that never change. */
public final class MoreLists {
    private MoreLists() {}

    public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }
}
