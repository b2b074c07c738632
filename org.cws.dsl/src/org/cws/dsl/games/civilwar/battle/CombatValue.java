package org.cws.dsl.games.civilwar.battle;

import java.util.ArrayList;
import java.util.List;

/** The attack or the defence of an army, with the steps by which the game arrives at it. */
public final class CombatValue {
    /** What a step accounts for, in the order in which the game prints them. */
    public enum Cause {
        MEN("men"),
        QUALITY("commander and experience"),
        SMALL("a small army"),
        NUMBERS("the ratio of men"),
        SUPPLY("no supply"),
        BALANCE("the balance setting"),
        FORT("the fort"),
        RANGE("the limits of the combat range");

        private final String words;

        Cause(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** The value after a step, and by how much the step changed it. */
    public record Step(Cause cause, int value, int change) {}

    private final List<Step> steps = new ArrayList<>();
    private int value;

    CombatValue() {}

    /** Notes a step, and returns its value. */
    int step(Cause cause, int next) {
        steps.add(new Step(cause, next, next - value));
        value = next;
        return next;
    }

    public int value() {
        return value;
    }

    public List<Step> steps() {
        return List.copyOf(steps);
    }
}
