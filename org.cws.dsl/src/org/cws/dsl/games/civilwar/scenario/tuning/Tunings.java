package org.cws.dsl.games.civilwar.scenario.tuning;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.KNOB_VALUE__NAME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.KNOB_VALUE__VALUE;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.KnobValue;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.schema.KnobType;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/**
 * Looks up the knobs of a tuning, and lays one tuning over another. A knob that a tuning leaves alone has its default
 * here; in the game it has the value of the shared file, which {@link #over} accounts for.
 */
public final class Tunings {
    private Tunings() {}

    /** The numbers that the games before version 1.7 have built in. */
    public static Tuning builtIn() {
        return Origins.place(CivilWarFactory.eINSTANCE.createTuning(), Span.NOWHERE);
    }

    /** As a game plays it that ignores tuning: DOS, 1.6, and the early builds of 1.7. */
    public static Scenario untuned(Scenario scenario) {
        if (scenario.getTuning().getKnobs().isEmpty()) {
            return scenario;
        }
        Scenario untuned = Origins.copy(scenario);
        untuned.setTuning(builtIn());
        return untuned;
    }

    public static void add(Tuning tuning, Sourced<String> name, Sourced<BigDecimal> value) {
        KnobValue knob = CivilWarFactory.eINSTANCE.createKnobValue();
        Origins.set(knob, KNOB_VALUE__NAME, name);
        Origins.set(knob, KNOB_VALUE__VALUE, value.map(KnobType::plain));
        tuning.getKnobs().add(knob);
    }

    public static Sourced<BigDecimal> get(Tuning tuning, Knob knob) {
        KnobValue stated = find(tuning, knob);
        return stated == null
                ? new Sourced<>(knob.byDefault(), Origins.of(tuning), Origins.isComplete(tuning))
                : TuningSchema.VALUE.of(stated).map(KnobType::plain);
    }

    /** The value of a knob of whole numbers, by its name. */
    public static int whole(Tuning tuning, String knob) {
        return get(tuning, Knobs.named(knob)).value().intValue();
    }

    public static double number(Tuning tuning, String knob) {
        return get(tuning, Knobs.named(knob)).value().doubleValue();
    }

    /** The knobs that it gives a value, even if that is the default. */
    public static List<Knob> stated(Tuning tuning) {
        return tuning.getKnobs().isEmpty()
                ? List.of()
                : Knobs.ALL.stream().filter(knob -> find(tuning, knob) != null).toList();
    }

    /** The knobs of other builds of the game, which our table lacks, sorted by name. */
    public static List<KnobValue> others(Tuning tuning) {
        Map<String, KnobValue> others = byName(tuning);
        Knobs.ALL.forEach(knob -> others.remove(knob.name()));
        return List.copyOf(others.values());
    }

    /** The knobs that differ from their defaults. */
    public static List<Knob> changed(Tuning tuning) {
        return stated(tuning).stream()
                .filter(knob -> differs(tuning, knob, knob.byDefault()))
                .toList();
    }

    /** The names of the knobs that differ from their defaults, and of those that our table lacks. */
    public static List<String> changedNames(Tuning tuning) {
        return Stream.concat(
                        changed(tuning).stream().map(Knob::name),
                        others(tuning).stream().map(KnobValue::getName))
                .toList();
    }

    /** Whether a game that reads it plays differently from one that does not. */
    public static boolean changesAnything(Tuning tuning) {
        return !changedNames(tuning).isEmpty();
    }

    /** Whether every stated value is known and in its range. */
    public static boolean isSound(Tuning tuning) {
        return stated(tuning).stream().allMatch(knob -> knob.property().accepts(get(tuning, knob)));
    }

    /** What holds when the game reads one tuning after a lower layer. */
    public static Tuning over(Tuning upper, Tuning lower) {
        Map<String, KnobValue> both = byName(lower);
        both.putAll(byName(upper));
        return copyOf(both.values(), lower);
    }

    /** Without the knobs that make no difference, neither by themselves nor on top of a lower layer. */
    public static Tuning neededOver(Tuning tuning, Tuning lower) {
        Map<String, KnobValue> needed = byName(tuning);
        for (Knob knob : stated(tuning)) {
            if (!differs(tuning, knob, knob.byDefault())
                    && !differs(tuning, knob, get(lower, knob).value())) {
                needed.remove(knob.name());
            }
        }
        return copyOf(needed.values(), tuning);
    }

    /** With one knob back at its default. */
    public static Tuning without(Tuning tuning, Knob knob) {
        Map<String, KnobValue> others = byName(tuning);
        others.remove(knob.name());
        return copyOf(others.values(), tuning);
    }

    private static Tuning copyOf(Collection<KnobValue> knobs, Tuning placeLike) {
        Tuning tuning = Origins.place(builtIn(), Origins.of(placeLike));
        knobs.forEach(knob -> add(tuning, Origins.sourced(knob, KNOB_VALUE__NAME), TuningSchema.VALUE.of(knob)));
        return tuning;
    }

    private static Map<String, KnobValue> byName(Tuning tuning) {
        Map<String, KnobValue> knobs = new TreeMap<>();
        tuning.getKnobs().forEach(knob -> knobs.put(knob.getName(), knob));
        return knobs;
    }

    private static KnobValue find(Tuning tuning, Knob knob) {
        List<KnobValue> knobs = tuning.getKnobs();
        for (int i = knobs.size() - 1; i >= 0; i--) {
            if (knobs.get(i).getName().equals(knob.name())) {
                return knobs.get(i);
            }
        }
        return null;
    }

    private static boolean differs(Tuning tuning, Knob knob, BigDecimal other) {
        return get(tuning, knob).value().compareTo(other) != 0;
    }
}
