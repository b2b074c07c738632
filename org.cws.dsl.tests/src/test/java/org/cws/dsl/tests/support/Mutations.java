package org.cws.dsl.tests.support;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cws.dsl.text.DecodedText;

/** Spoils texts and bytes at random, in the ways that slips and damaged files do. */
public final class Mutations {
    private static final Pattern PIECE = Pattern.compile("\\w+|\\s+|.", Pattern.DOTALL);
    private static final Pattern ITEM = Pattern.compile("\"[^\"\n]*\"|[\\w#.]+|\\S|\n");
    private static final List<String> SPICE = List.of(
            "{",
            "}",
            "\"",
            ",",
            ":",
            "/",
            "..",
            "-",
            "%",
            "#",
            "@",
            "(",
            ")",
            "&",
            ";",
            "$",
            "\t",
            "\n",
            "\r\n",
            "/*",
            "//",
            "0",
            "1",
            "-1",
            "41",
            "99",
            "255",
            "256",
            "32767",
            "32768",
            "2147483647",
            "-2147483648",
            "99999999999999999999",
            "0.5",
            "1E99",
            " remove ",
            " replace ",
            " raw ",
            " off ",
            " no ",
            " none ",
            " abstract ",
            " before ",
            " add link ",
            " extends ",
            "use \"",
            "@allow(",
            "/**",
            "\r",
            "\uD83D\uDE00",
            "\u001A",
            "\u0000",
            "\u00A0",
            "\u00E9",
            "\u0093",
            "\u201C",
            "=1+1");

    private final Random random;

    public Mutations(Random random) {
        this.random = random;
    }

    /** How many inputs a fuzz test tries: few in CI, and more with -Dcws.fuzz=N. */
    public static int rounds() {
        return Integer.getInteger("cws.fuzz", 400);
    }

    /** Fixed, unless -Dcws.seed=N asks for other inputs. */
    public static long seed() {
        return Long.getLong("cws.seed", 1) << 32;
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** One to three changes to a text's words, marks or lines. */
    public String of(String text) {
        String spoilt = text;
        for (int changes = 1 + random.nextInt(5) / 2; changes > 0 && !spoilt.isEmpty(); changes--) {
            boolean lines = random.nextInt(4) == 0;
            List<String> pieces = new ArrayList<>(
                    lines
                            ? List.of(spoilt.split("(?<=\n)"))
                            : PIECE.matcher(spoilt)
                                    .results()
                                    .map(match -> match.group())
                                    .toList());
            change(pieces);
            spoilt = String.join("", pieces);
        }
        return spoilt;
    }

    /** Puts one of a format's own slips, or another item of the text, in the place of an item or before it. */
    public String withSlips(String text, List<String> slips) {
        String spoilt = text;
        for (int changes = 1 + random.nextInt(5) / 2; changes > 0; changes--) {
            List<MatchResult> items = ITEM.matcher(spoilt).results().toList();
            // Headings and settings come first, and are few beside the rows.
            MatchResult item = oneOf(random.nextInt(3) == 0 ? items.subList(0, Math.min(items.size(), 90)) : items);
            String slip = random.nextInt(3) == 0 ? oneOf(items).group() : oneOf(slips);
            spoilt = spoilt.substring(0, item.start()) + slip + " "
                    + spoilt.substring(random.nextInt(3) == 0 ? item.start() : item.end());
        }
        return spoilt;
    }

    public byte[] of(byte[] bytes) {
        if (DecodedText.foreignKind(bytes).isEmpty() && random.nextInt(10) > 0) {
            return of(new String(bytes, StandardCharsets.ISO_8859_1)).getBytes(StandardCharsets.ISO_8859_1);
        }
        byte[] spoilt = Arrays.copyOf(bytes, random.nextInt(20) == 0 ? random.nextInt(bytes.length) : bytes.length);
        for (int changes = 1 + random.nextInt(4); changes > 0 && spoilt.length > 0; changes--) {
            spoilt[random.nextInt(spoilt.length)] = (byte) random.nextInt();
        }
        return spoilt;
    }

    private void change(List<String> pieces) {
        int at = random.nextInt(pieces.size());
        switch (random.nextInt(12)) {
            case 0, 1 -> pieces.remove(at);
            case 2 -> pieces.add(at, pieces.get(at));
            case 3 -> Collections.swap(pieces, at, random.nextInt(pieces.size()));
            case 4, 5 -> pieces.set(at, oneOf(pieces));
            case 6, 7 -> pieces.add(at, oneOf(SPICE));
            case 8 ->
                pieces.subList(at, random.nextInt(4) == 0 ? pieces.size() : Math.min(pieces.size(), at + 5))
                        .clear();
            default -> {
                // Numbers reach further into the rules than marks do.
                int number = IntStream.range(at, pieces.size())
                        .filter(i -> pieces.get(i).matches("[\\d_]+"))
                        .findFirst()
                        .orElse(at);
                pieces.set(number, oneOf(SPICE.subList(SPICE.indexOf("0"), SPICE.indexOf("1E99"))));
            }
        }
    }
}
