package org.cws.dsl.games.civilwar.scenario.model;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/**
 * The cities in the order of the file, which numbers them from 1.
 *
 * @param complete false if a city or road may be missing because of a mistake that is reported
 */
public record CityMap(List<City> cities, Sourced<Boolean> complete) {
    public static final int SIZE = 40;

    public Optional<City> city(int number) {
        return number >= 1 && number <= cities.size() ? Optional.of(cities.get(number - 1)) : Optional.empty();
    }

    public Optional<City> city(Sourced<Integer> number) {
        return number.known() ? city(number.value()) : Optional.empty();
    }

    /** The highest number that may stand for a city. A map of the wrong size is a mistake of its own. */
    public int lastNumber() {
        return Math.max(SIZE, cities.size());
    }

    /** Whether it has all its cities, so that numbers and totals mean what they will in the game. */
    public boolean isFinal() {
        return complete.value() && cities.size() == SIZE;
    }

    /** What all its cities yield together. */
    public long income() {
        return cities.stream().mapToLong(City::income).sum();
    }

    /** Where the map is named or begins. */
    public Span origin() {
        return complete.origin();
    }
}
