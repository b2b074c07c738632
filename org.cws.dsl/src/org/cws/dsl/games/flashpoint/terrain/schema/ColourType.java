package org.cws.dsl.games.flashpoint.terrain.schema;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code #BEC1A0}, {@code rgb(190, 193, 160)}, {@code rgb(188..192, 191..195, 158..162)} or {@code otherwise}. */
public final class ColourType extends ValueType<WrittenColour> {

    private static final String OTHERWISE = "otherwise";
    private static final Pattern HEX = Pattern.compile("#\\p{XDigit}{6}");
    private static final Pattern BARE_CHANNELS =
            Pattern.compile("(?i)(?:rgb)? ?\\(?(\\d{1,3})[,; ]+(\\d{1,3})[,; ]+(\\d{1,3})\\)?");
    private static final NumberRange CHANNEL =
            new NumberRange(LanguageCodes.OUT_OF_RANGE, 0, Rgb.BRIGHTEST, "no pixel has such a colour");

    public static final ColourType TYPE = new ColourType();

    private ColourType() {
        super(
                "#RRGGBB, rgb(red, green, blue) with numbers or ranges, or otherwise",
                WrittenColour.of(Rgb.unpacked(0xBEC1A0)));
        offer(List.of(OTHERWISE));
    }

    /** Reports a limit outside 0-255, or else a low above its high, and tells whether the two are sound. */
    public static boolean checkLimits(
            String channel, Sourced<Integer> low, Sourced<Integer> high, Diagnostics diagnostics) {
        boolean lowFits = CHANNEL.check(channel, low, diagnostics);
        if (!CHANNEL.check(channel, high, diagnostics) || !lowFits) {
            return false;
        } else if (low.value() > high.value()) {
            Span both = low.origin().through(high.origin());
            Diagnostic reversed = TerrainCodes.LOW_ABOVE_HIGH
                    .at(both, channel + " runs from " + low + " down to " + high + ", so no pixel can match")
                    .help("put the lower number first");
            diagnostics.add(!both.source().isTable() ? reversed.fix(Fix.replacing(both, high + ".." + low)) : reversed);
            return false;
        }
        return true;
    }

    /** The low and the high of a range, or a number twice. */
    static int[] limits(String channel, Literal written) throws InvalidValue {
        Literal low = written.is(Literal.Kind.RANGE) ? written.part(0) : written;
        Literal high = written.is(Literal.Kind.RANGE) ? written.part(1) : written;
        int[] limits = {NumberReader.whole(low), NumberReader.whole(high)};
        Diagnostics found = new Diagnostics();
        if (!checkLimits(channel, Sourced.of(limits[0], low.span()), Sourced.of(limits[1], high.span()), found)) {
            throw new InvalidValue(found.list().get(0));
        }
        return limits;
    }

    @Override
    public Optional<Integer> swatch(WrittenColour colour) {
        return Optional.of(colour.range().midpoint().packed());
    }

    @Override
    public WrittenColour read(Node statement) throws InvalidValue {
        if (statement.values().size() != 1) {
            throw InvalidValue.expected(statement, describe());
        }
        Literal value = statement.values().get(0);
        if (value.isWord(OTHERWISE)) {
            return WrittenColour.of(ColourRange.ALL);
        } else if (value.is(Literal.Kind.HEX_COLOUR)
                && HEX.matcher(value.text()).matches()) {
            return WrittenColour.of(
                    Rgb.unpacked(HexFormat.fromHexDigits(value.text().substring(1))));
        } else if (!value.is(Literal.Kind.RGB_COLOUR)) {
            throw new InvalidValue(
                    InvalidValue.mismatch(statement, value.span(), describe()).suggesting(value.text(), choices()));
        }
        int[][] limits = new int[Rgb.CHANNELS][];
        for (int c = 0; c < Rgb.CHANNELS; c++) {
            limits[c] = limits(Rgb.CHANNEL_NAMES.get(c), value.part(c));
        }
        return new WrittenColour(
                new ColourRange(Rgb.of(c -> limits[c][0]), Rgb.of(c -> limits[c][1])),
                value.parts().stream().anyMatch(part -> part.is(Literal.Kind.RANGE)));
    }

    @Override
    public Optional<String> respelt(String written) {
        Matcher channels = BARE_CHANNELS.matcher(written);
        return channels.matches()
                ? Optional.of(channels.replaceAll("rgb($1, $2, $3)"))
                : Optional.of("#" + written.replaceAll("^0x|^\"#?|\"$", "")).filter(HEX.asMatchPredicate());
    }

    @Override
    public List<Literal> write(WrittenColour value) {
        ColourRange range = value.range();
        if (range.equals(ColourRange.ALL)) {
            return List.of(Literal.word(OTHERWISE));
        } else if (!value.ranged()) {
            return List.of(Literal.of(Literal.Kind.HEX_COLOUR, range.low().hex()));
        }
        Literal[] channels = new Literal[Rgb.CHANNELS];
        Arrays.setAll(
                channels,
                c -> Literal.of(
                        Literal.Kind.RANGE, range.low().channel(c), range.high().channel(c)));
        return List.of(Literal.of(Literal.Kind.RGB_COLOUR, channels));
    }
}
