package org.cws.dsl.games.civilwar.scenario.schema;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.io.TextFiles;

/** All knobs, from the table knobs.txt beside this class. */
public final class Knobs {
    /** In the order of the game's own file. */
    public static final List<Knob> ALL = TextFiles.resource(Knobs.class, "knobs.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(Knobs::knob)
            .toList();

    private static final Map<String, Knob> BY_NAME = Maps.uniqueIndex(ALL, Knob::name);

    private Knobs() {}

    /** The knob of a name in any letter case. */
    public static Optional<Knob> find(String name) {
        return Optional.ofNullable(BY_NAME.get(name.toLowerCase(Locale.ROOT)));
    }

    /** A knob that our own code rests on. */
    public static Knob named(String name) {
        return find(name).orElseThrow(() -> new IllegalArgumentException("knobs.txt has no " + name));
    }

    private static Knob knob(String line) {
        List<String> cells = Splitter.on('|').trimResults().splitToList(line);
        KnobType.Measure measure = "%".equals(cells.get(1))
                ? KnobType.Measure.SHARE
                : KnobType.Measure.valueOf(cells.get(1).toUpperCase(Locale.ROOT));
        return new Knob(
                cells.get(0),
                new KnobType(measure, new BigDecimal(cells.get(2))),
                new BigDecimal(cells.get(3)),
                new BigDecimal(cells.get(4)),
                cells.get(5));
    }
}
