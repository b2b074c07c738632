package org.cws.dsl.games.civilwar.events.values;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a condition looks at. */
public enum Subject {
    YEAR("The year of the turn."),
    MONTH("The month of the turn. A turn is two months, and each year begins with January."),
    CITIES("How many cities the side holds that the event favors."),
    REALISM("The game's Realism setting."),
    ROLL("A fresh throw of the dice, from 0% to 100%."),
    ONCE("Holds until this event has happened.");

    private final String help;

    Subject(String help) {
        this.help = help;
    }

    public static Optional<Subject> named(String word) {
        return Stream.of(values())
                .filter(subject -> subject.word().equals(word))
                .findFirst();
    }

    /** It is the same in a source and in the file. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String help() {
        return help;
    }
}
