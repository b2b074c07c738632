package org.cws.dsl.ide.reading;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Numbers;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;

/** A colour as it is written; ranges show their midpoint. */
public record Swatch(Span span, int red, int green, int blue) {
    private static final Pattern HEX = Pattern.compile("#\\p{XDigit}{6}");
    private static final int BRIGHTEST = 255;

    public static List<Swatch> allIn(ParsedSource source) {
        List<Swatch> swatches = new ArrayList<>();
        source.root().forEach(node -> node.values().forEach(value -> of(value).ifPresent(swatches::add)));
        return swatches;
    }

    public static Optional<Swatch> of(Literal value) {
        int[] channels = {};
        if (value.is(Literal.Kind.HEX_COLOUR) && HEX.matcher(value.text()).matches()) {
            byte[] bytes = HexFormat.of().parseHex(value.text().substring(1));
            channels = IntStream.range(0, bytes.length)
                    .map(index -> Byte.toUnsignedInt(bytes[index]))
                    .toArray();
        } else if (value.is(Literal.Kind.RGB_COLOUR)) {
            channels = value.parts().stream()
                    .mapToInt(Swatch::channel)
                    .filter(level -> level >= 0 && level <= BRIGHTEST)
                    .toArray();
        }
        return channels.length == 3
                ? Optional.of(new Swatch(value.span(), channels[0], channels[1], channels[2]))
                : Optional.empty();
    }

    private static int channel(Literal level) {
        try {
            return level.is(Literal.Kind.RANGE)
                    ? (Numbers.whole(level.part(0)) + Numbers.whole(level.part(1))) / 2
                    : Numbers.whole(level);
        } catch (InvalidValue noLevel) {
            return -1;
        }
    }

    /** Another colour, in the notation of this one. */
    public String respelt(int otherRed, int otherGreen, int otherBlue) {
        return String.format(
                Locale.ROOT,
                span.text().startsWith("#") ? "#%02X%02X%02X" : "rgb(%d, %d, %d)",
                otherRed,
                otherGreen,
                otherBlue);
    }
}
