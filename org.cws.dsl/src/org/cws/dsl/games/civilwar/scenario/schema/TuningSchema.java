package org.cws.dsl.games.civilwar.scenario.schema;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.KNOB_VALUE__VALUE;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.io.NotepadNames;
import org.cws.dsl.schema.Decimal;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes tuning: the rule numbers that version 1.7 reads from TUNING.DAT. */
public final class TuningSchema {
    public static final String FILE_NAME = "TUNING.DAT";

    private static final String WHO_READS = " Only later releases of version 1.7 read it.";

    public static final Property<BigDecimal> VALUE = new Property<>(
                    KNOB_VALUE__VALUE, Decimal.PLAIN, "The number just as TUNING.DAT is to hold it.")
            .required(BigDecimal.ONE)
            .with(Trait.IMPLICIT, Trait.IN_HEADING);
    public static final Section OTHER_KNOB = new Section(
                    "knob",
                    "A setting that your release of the game has and this list lacks, by its name in TUNING.DAT.",
                    VALUE)
            .with(Trait.NAMED, Trait.BODY_OPTIONAL);

    private static final List<Member> MEMBERS = Stream.<Member>concat(
                    Knobs.ALL.stream().map(Knob::property), Stream.of(OTHER_KNOB))
            .toList();

    public static final Section TUNING = new Section(
                    "tuning",
                    "Changes to the numbers in the game's rules, for scenarios to share." + WHO_READS,
                    MEMBERS)
            .with(Trait.NAMED)
            .printed(PrintHint.SPARSE)
            .otherwise(TuningSchema::adviceOn)
            .mergedBy(new KnobSpellings());
    public static final Section SCENARIO_TUNING = new Section(
                    "tuning",
                    "Changes to the numbers in the game's rules, for TUNING.DAT: the name of a tuning, settings in"
                            + " braces, or both."
                            + WHO_READS,
                    MEMBERS)
            .including(TUNING)
            .with(Trait.ADJUSTING)
            .printed(PrintHint.DISPENSABLE, PrintHint.SPARSE)
            .otherwise(TuningSchema::adviceOn)
            .mergedBy(new KnobSpellings());

    private TuningSchema() {}

    private static String adviceOn(String unknownWord) {
        return "if your release of the game has this setting, write '@allow(unknown-knob) knob " + unknownWord
                + "' and the number as TUNING.DAT has it";
    }

    /** Whether a file is a TUNING.DAT by its name. */
    public static boolean isFile(Path file) {
        return FILE_NAME.equals(NotepadNames.meantName(file));
    }
}
