package org.cws.dsl.games.civilwar.scenario.reading;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.layout.GameText;
import org.cws.dsl.games.civilwar.scenario.schema.KnobType;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningCodes;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.io.DosText;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.schema.TwoWayNumber;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Reads TUNING.DAT as version 1.7 does, but goes on after a fault. The rules check the values that it gives. */
public final class TuningReader {
    private static final Pattern LINE = Pattern.compile("[^\r\n]+");
    private static final Pattern NUMBER = Pattern.compile("-?(\\d++\\.?\\d*+|\\.\\d++)");

    /** More than the game tells apart, and few enough for a source to hold in any unit. */
    private static final int LONGEST_NUMBER = 32;

    private static final char END_OF_FILE = 0x1A;
    private static final String STOPS = "version 1.7 will not load the scenario: ";

    private record Line(Sourced<String> name, Sourced<BigDecimal> value) {}

    private final Diagnostics diagnostics;
    private final SourceText text;
    private final Map<String, Line> latest = new HashMap<>();

    private TuningReader(SourceText text, Diagnostics diagnostics) {
        this.text = text;
        this.diagnostics = diagnostics;
    }

    /**
     * What holds once the game has read some files in order: the shared one, then the scenario's. A knob at its default
     * is left out, unless a later file sets it back there.
     */
    public static Tuning read(List<Path> layers, Diagnostics diagnostics) throws FileFailure {
        Tuning tuning = Tunings.builtIn();
        for (Path file : layers) {
            Tuning lower = tuning;
            tuning = TextFiles.readLegacy(file, diagnostics)
                    .map(bytes -> Tunings.over(Tunings.neededOver(read(file, bytes, lower, diagnostics), lower), lower))
                    .orElse(lower);
        }
        return tuning;
    }

    /** All that one file states. */
    public static Tuning read(Path file, byte[] bytes, Diagnostics diagnostics) {
        return read(file, bytes, Tunings.builtIn(), diagnostics);
    }

    /** Explains each line that counts, even one that only repeats a default and so is in no definition. */
    public static List<FieldCaption> captions(SourceText file) {
        TuningReader reader = new TuningReader(file, new Diagnostics());
        reader.tuning();
        return reader.latest.values().stream()
                .map(line -> new FieldCaption(
                        line.name.origin().through(line.value.origin()),
                        "the setting " + line.name.value(),
                        Knobs.find(line.name.value())
                                .map(knob -> knob.property().help())
                                .orElse("")))
                .toList();
    }

    private static Tuning read(Path file, byte[] bytes, Tuning lower, Diagnostics diagnostics) {
        DecodedText decoded = Encodings.decode(bytes, Optional.empty(), DosText.CODE_PAGE);
        TuningReader reader = new TuningReader(new SourceText(file, decoded.text()), diagnostics);
        if (decoded.isWide()) {
            diagnostics.add(GameText.wide(reader.text));
        }
        Tuning own = reader.tuning();
        Tunings.stated(own).forEach(knob -> reader.overridden(knob.name(), Tunings.get(lower, knob)));
        return own;
    }

    private Tuning tuning() {
        int end = text.content().indexOf(END_OF_FILE);
        Matcher lines =
                LINE.matcher(text.content()).region(0, end < 0 ? text.content().length() : end);
        while (lines.find()) {
            int comment = lines.group().indexOf(';');
            Span line = text.span(lines.start(), comment < 0 ? lines.end() : lines.start() + comment)
                    .trimmed();
            if (line.length() > 0) {
                parse(line).ifPresent(this::note);
            }
        }
        Tuning tuning = Origins.place(CivilWarFactory.eINSTANCE.createTuning(), text.span(0, 0));
        latest.values().forEach(line -> Tunings.add(tuning, line.name, line.value));
        return tuning;
    }

    private Optional<Line> parse(Span line) {
        int sign = line.text().indexOf('=');
        if (sign < 0) {
            return flaw(TuningCodes.TUNING_LINE
                    .at(line, STOPS + "a line has no '='")
                    .help("write name = number, or begin a comment with a semicolon"));
        }
        Span name = line.part(0, sign).trimmed();
        Span value = line.part(sign + 1, line.length()).trimmed();
        if (!NUMBER.matcher(value.text()).matches()) {
            return flaw(TuningCodes.TUNING_LINE
                    .at(
                            value.length() > 0 ? value : line,
                            STOPS + Wording.quoted(name.text()) + " needs a number"
                                    + (value.length() > 0 ? ", not " + Wording.quoted(value.text()) : ""))
                    .help("write it like 350 or 0.25: with a point for a fraction, and no unit, quotes or plus"));
        } else if (value.length() > LONGEST_NUMBER) {
            diagnostics.add(TuningCodes.TUNING_LINE
                    .at(
                            value,
                            "the number for " + Wording.quoted(name.text()) + " has more than " + LONGEST_NUMBER
                                    + " characters, and is not read")
                    .help("shorten it; the game keeps about 16 digits"));
            return Optional.empty();
        }
        String knob = name.text().toLowerCase(Locale.ROOT);
        if (TwoWayNumber.DIGITS.matcher(value.text()).matches() && mayMeanThousands(knob, value)) {
            diagnostics.add(SavingCodes.pointOfThousands(value));
        }
        return Optional.of(
                new Line(Sourced.of(knob, name), Sourced.of(KnobType.plain(new BigDecimal(value.text())), value)));
    }

    /** No listed knob with a fraction reaches a thousand, and a fraction in any other is an error of its own. */
    private static boolean mayMeanThousands(String name, Span value) {
        return Knobs.find(name)
                .map(knob -> knob.measure().isWhole() && value.text().endsWith(".000"))
                .orElse(true);
    }

    private Optional<Line> flaw(Diagnostic flaw) {
        diagnostics.add(Encodings.namingUnseenSpace(flaw));
        return Optional.empty();
    }

    private void note(Line line) {
        Line earlier = latest.put(line.name.value(), line);
        if (earlier != null) {
            diagnostics.add(TuningCodes.REPEATED_KNOB
                    .at(
                            earlier.name.origin(),
                            Wording.quoted(line.name.value())
                                    + " is set again further down, so this line has no effect")
                    .related(line.value.origin(), "this value replaces it"));
            overridden(line.name.value(), earlier.value);
        }
    }

    /** The game checks each line as it comes, so it never gets to the one that would put a value right. */
    private void overridden(String name, Sourced<BigDecimal> value) {
        Knobs.find(name)
                .flatMap(knob -> knob.exceededBy(value))
                .ifPresent(flaw -> diagnostics.add(
                        flaw.related(latest.get(name).value.origin(), "the game stops before it reads this value")
                                .repair("keeps only the later value")));
    }
}
