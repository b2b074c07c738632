package org.cws.dsl.games.civilwar.scenario.preview;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.edit.Change;

/**
 * A submenu that sets a number.
 *
 * @param now nothing where several things have different numbers
 * @param step what one unit of the number is to the user, as 100 is for men
 */
record NumberMenu(String title, OptionalInt now, int step, IntFunction<Change> change) {
    NumberMenu(String title, int now, int step, IntFunction<Change> change) {
        this(title, OptionalInt.of(now), step, change);
    }

    MenuEntry upTo(int most) {
        return submenu(entries(IntStream.rangeClosed(0, most)));
    }

    /** Some usual values, and a question for any other from 1 on. */
    MenuEntry among(List<Integer> usual, int most) {
        List<MenuEntry> entries = entries(usual.stream().mapToInt(Integer::intValue));
        String allowed =
                (step == 1 ? "a number" : "a multiple of " + step) + " from " + shown(1) + " to " + shown(most);
        entries.add(new MenuEntry.Question(
                "Other...",
                "Change " + title,
                title + ":",
                now.isPresent() ? shown(now.getAsInt()) : "",
                answer -> read(answer)
                                .filter(number -> number >= 1 && number <= most)
                                .isPresent()
                        ? Optional.empty()
                        : Optional.of("Enter " + allowed + "."),
                answer -> change.apply(read(answer).orElseThrow())));
        return submenu(entries);
    }

    private MenuEntry submenu(List<MenuEntry> entries) {
        return new MenuEntry.Submenu(title, entries);
    }

    private List<MenuEntry> entries(IntStream values) {
        return new ArrayList<>(IntStream.concat(values, now.stream())
                .distinct()
                .sorted()
                .mapToObj(value ->
                        new MenuEntry.Ticked(shown(value), now.equals(OptionalInt.of(value)), change.apply(value)))
                .toList());
    }

    private String shown(int value) {
        return NumberLabels.whole((long) value * step);
    }

    /** Thousands may be set off in any of the usual ways. */
    private Optional<Integer> read(String answer) {
        return Optional.ofNullable(Ints.tryParse(answer.strip().replaceAll("[,._ ](?=\\d{3}(\\D|$))", "")))
                .filter(number -> number % step == 0)
                .map(number -> number / step);
    }
}
