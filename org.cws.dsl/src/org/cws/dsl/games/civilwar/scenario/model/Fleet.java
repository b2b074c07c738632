package org.cws.dsl.games.civilwar.scenario.model;

import org.cws.dsl.text.Sourced;

/**
 * A side's ships, one letter each, and where they are.
 *
 * @param city a city's number, 0 for nowhere, or 99
 */
public record Fleet(Sourced<String> ships, Sourced<Integer> city) {
    public static final int AT_SEA = 99;

    /** The letters in the order that the game keeps. */
    public static String letters(int ironclads, int wooden) {
        return "I".repeat(ironclads) + "W".repeat(wooden);
    }

    public int size() {
        return ships.value().length();
    }

    public int ironclads() {
        return (int) ships.value().chars().filter(letter -> letter == 'I').count();
    }

    public boolean isInUsualOrder() {
        return ships.value().equals(letters(ironclads(), size() - ironclads()));
    }
}
