package org.cws.dsl.tests.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.tree.Quoting;

/** Writes valid terrain sources that use every part of the language, with awkward texts and numbers. */
final class RandomTerrain {
    private static final List<String> TEXTS = List.of(
            "Woods",
            "=A1",
            "-",
            "'",
            "'+1",
            "a,b",
            "a;b",
            "\"q\"",
            " lead",
            "trail ",
            "two\nlines",
            "cr\r\nlf",
            "tab\t",
            "Château",
            "森",
            "\uD83C\uDF32",
            "12",
            "007",
            "1,5",
            "TRUE",
            "#1",
            "// x",
            "hex",
            "<&>",
            "CON");
    private static final List<String> NUMBERS = List.of(
            "0", "1", "40", "0.005", "1.10", "1.000", "100.0", "0.1234567890123", "1250", "0.30000000000000004");

    private final Random random;
    private final StringBuilder source = new StringBuilder();
    private final List<ColumnMeaning> meanings = new ArrayList<>(Columns.MEANINGS);
    private final List<Integer> freeCubes =
            new ArrayList<>(IntStream.range(0, 256).boxed().toList());
    private boolean notes;
    private int names;

    RandomTerrain(Random random) {
        this.random = random;
        Collections.shuffle(freeCubes, random);
    }

    String source() {
        source.append("terrain Random {\n");
        if (random.nextBoolean()) {
            layout();
        }
        source.append("elevations base ")
                .append(random.nextInt(900) - 100)
                .append(" m {\ntolerance ")
                .append(random.nextInt(4))
                .append('\n');
        if (random.nextInt(3) == 0) {
            source.append("ramp ")
                    .append(1 + random.nextInt(50))
                    .append(" levels gray 83..")
                    .append(140 + random.nextInt(40))
                    .append('\n');
        }
        for (int left = random.nextInt(5); left > 0; left--) {
            source.append("level ")
                    .append(name())
                    .append(' ')
                    .append(colour(true))
                    .append(values())
                    .append("}\n");
        }
        source.append(random.nextBoolean() ? "otherwise " + name() + " {" + values() + "}\n" : "")
                .append("}\n");
        source.append(random.nextBoolean() ? "hex " + name() + " { color otherwise" + values() + "}\n" : "");
        for (int left = random.nextInt(25); left > 0; left--) {
            String type = pick(List.of("hex", "road", "edge", "slope"));
            source.append(type)
                    .append(' ')
                    .append(name())
                    .append(" { ")
                    .append("slope".equals(type) ? "" : colour(false))
                    .append(values());
            if (("road".equals(type) || "edge".equals(type)) && random.nextBoolean()) {
                source.append(
                        meanings.contains(ColumnMeaning.WEIGHT) && random.nextBoolean()
                                ? " ignored in hex "
                                : " in hex ");
                source.append(random.nextBoolean() ? label() : "")
                        .append(" {")
                        .append(values())
                        .append('}');
            }
            source.append("}\n");
        }
        return source.append("}\n").toString();
    }

    private void layout() {
        meanings.removeIf(meaning -> !Columns.isEssential(meaning) && random.nextInt(4) == 0);
        List<String> columns = new ArrayList<>(meanings.stream()
                .map(meaning -> "column \"" + Columns.header(meaning) + "\" as " + meaning.getLiteral())
                .toList());
        notes = random.nextBoolean();
        if (notes) {
            columns.addAll(List.of("column \"=Notes\"", "column \"=Notes\""));
        }
        Collections.shuffle(columns, random);
        source.append("layout {\nsheet \"Mes données\"\n")
                .append(pick(
                        List.of("", "wet 1 dry 0", "wet true dry false", "wet \"x\" dry \"\"", "wet \"Y\" dry \"N\"")));
        source.append('\n').append(String.join("\n", columns)).append("}\n");
    }

    private String name() {
        return "N" + names++ + " " + (random.nextBoolean() ? label() : "");
    }

    private String label() {
        return Quoting.quote(pick(TEXTS) + names++);
    }

    /** Each colour has a cube of 16 to itself, off the grays, and some cubes touch 0 or 255. */
    private String colour(boolean level) {
        int cube = freeCubes.remove(0);
        Rgb corner = new Rgb(cube % 16 * 16, cube / 16 * 16, random.nextBoolean() ? 0 : 240);
        Rgb paint = Rgb.of(c -> corner.channel(c)
                + (corner.channel(c) == 0 ? 0 : 4)
                + random.nextInt(corner.channel(c) == 240 ? 12 : 8));
        Rgb low = Rgb.of(c -> Math.max(0, paint.channel(c) - random.nextInt(5)));
        ColourRange range = new ColourRange(low, Rgb.of(c -> Math.min(255, paint.channel(c) + random.nextInt(5))));
        String open = level ? " { " : " ";
        return (level ? "" : "color ")
                + switch (random.nextInt(4)) {
                    case 0 -> paint.hex() + open;
                    case 1 -> paint + open + "tolerance " + random.nextInt(5);
                    case 2 -> range + open;
                    default -> paint + " matches " + range + open;
                };
    }

    private String values() {
        StringBuilder values = new StringBuilder(" ");
        for (ColumnMeaning meaning : meanings) {
            if (!Columns.isEssential(meaning) && random.nextBoolean()) {
                values.append(
                                switch (meaning) {
                                    case WET -> pick(List.of("wet", "dry"));
                                    case DESCRIPTION -> "description " + Quoting.quote(pick(TEXTS));
                                    case HEIGHT -> "height " + pick(List.of("", "-")) + pick(NUMBERS) + " m";
                                    default -> meaning.getLiteral() + " " + pick(NUMBERS);
                                })
                        .append('\n');
            }
        }
        if (notes && random.nextBoolean()) {
            values.append(pick(List.of("cell \"=Notes\" ", "cell \"=Notes #2\" ")))
                    .append(pick(List.of(pick(NUMBERS), "true", label())));
        }
        return values.append(' ').toString();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
