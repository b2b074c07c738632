package org.cws.dsl.games.civilwar.scenario.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/**
 * The rule numbers that a scenario or a TUNING.DAT states. A knob that it leaves alone has its default here; in the game
 * it has the value of the shared file, which {@link #over} accounts for.
 *
 * @param others the knobs that our table lacks
 */
public record Tuning(Values values, List<OtherKnob> others) {
    /** The numbers that the games before version 1.7 have built in. */
    public static final Tuning BUILT_IN =
            new Tuning(Values.empty(TuningSchema.SCENARIO_TUNING, Span.NOWHERE), List.of());

    /** A knob of another build of the game, with its name in lower case. */
    public record OtherKnob(Sourced<String> name, Sourced<BigDecimal> value) {}

    /** Of several other knobs of one name the last counts, and their order does not. */
    public Tuning {
        Map<String, OtherKnob> last = new LinkedHashMap<>();
        others.forEach(other -> last.put(other.name().value(), other));
        others = last.values().stream()
                .sorted(Comparator.comparing(other -> other.name().value()))
                .toList();
    }

    public Sourced<BigDecimal> get(Knob knob) {
        return values.get(knob.property());
    }

    /** The value of a knob of whole numbers, by its name. */
    public int whole(String knob) {
        return get(Knobs.named(knob)).value().intValue();
    }

    public double number(String knob) {
        return get(Knobs.named(knob)).value().doubleValue();
    }

    /** The knobs that it gives a value, even if that is the default. */
    public List<Knob> stated() {
        return Knobs.ALL.stream()
                .filter(knob -> values.isGiven(knob.property()))
                .toList();
    }

    /** The knobs that differ from their defaults. */
    public List<Knob> changed() {
        return stated().stream().filter(knob -> differs(knob, BUILT_IN)).toList();
    }

    /** The names of the knobs that differ from their defaults, and of those that our table lacks. */
    public List<String> changedNames() {
        return Stream.concat(changed().stream().map(Knob::name), others.stream().map(other -> other.name()
                        .value()))
                .toList();
    }

    /** Whether a game that reads it plays differently from one that does not. */
    public boolean changesAnything() {
        return !changedNames().isEmpty();
    }

    /** Whether every stated value is known and in its range. */
    public boolean isSound() {
        return stated().stream().allMatch(knob -> values.isSound(knob.property()));
    }

    public Tuning with(Knob knob, Sourced<BigDecimal> value) {
        return new Tuning(values.with(knob.property(), value), others);
    }

    /** What holds when the game reads this after a lower layer. */
    public Tuning over(Tuning lower) {
        List<OtherKnob> both = new ArrayList<>(lower.others);
        both.addAll(others);
        Tuning layered = new Tuning(lower.values, both);
        for (Knob knob : stated()) {
            layered = layered.with(knob, get(knob));
        }
        return layered;
    }

    /** Without the knobs that make no difference, neither by themselves nor on top of a lower layer. */
    public Tuning neededOver(Tuning lower) {
        Tuning needed = new Tuning(Values.empty(TuningSchema.SCENARIO_TUNING, values.origin()), others);
        for (Knob knob : stated()) {
            if (differs(knob, BUILT_IN) || differs(knob, lower)) {
                needed = needed.with(knob, get(knob));
            }
        }
        return needed;
    }

    private boolean differs(Knob knob, Tuning other) {
        return get(knob).value().compareTo(other.get(knob).value()) != 0;
    }
}
