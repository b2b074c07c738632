package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.PdtFormat;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.tests.support.Mutations;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Scratch;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.SourceText;

/** No slip in a source or in a main.pdt gives an exception, or a generated file that the check rejects. */
class MutationProperties {
    private static final int TRIES = 400;
    private static final List<String> SLIPS = List.of(
            "",
            "",
            "0",
            "1",
            "2",
            "3",
            "-1",
            "-2",
            "12",
            "999999",
            "2147483647",
            "-2147483648",
            "99999999999",
            "1.5",
            "1:3",
            "0:0",
            "1/0",
            "\n",
            "$",
            "x",
            "\u0416",
            "\"\"",
            "\"7\"",
            "\"-1 x\"",
            "{",
            "}",
            ":",
            "%",
            "no",
            "off",
            "on",
            "list",
            "label",
            "raw 7",
            "remove",
            "replace",
            "columns",
            "odds",
            "flags 1",
            "version 1",
            "for BGW",
            "@allow(dear-road)",
            "remove scale",
            "remove extra",
            "remove for",
            "remove layout",
            "remove terrain",
            "remove fire table",
            "remove nation french",
            "remove division",
            "remove weapon A",
            "weapon Q",
            "fire table { }",
            "melee table { }",
            "replace terrain { }",
            "change",
            "in",
            "1/3",
            "in 0 columns",
            "in 99999 columns",
            "change weapon Q { 99: 1 }",
            "scale weapons by 1/1000",
            "scale melee table by 999/1",
            "scale terrain by 99999%");
    private static final String VARIANTS = """
        pdt Wet extends Fresh {
            scale clear, road by 150%
            turns { day 5 min }
            terrain { columns cavalry fire  marsh: no -1 }
            weapon M "12 guns" flags 2 { 1: 8  6: 4 }
            fire table { 2: 0 1  4: 1 2 }
            melee table { odds 1:2 2/0 1/1  odds 2:1 1/1 0/2 }
            layout { weapons pairs  closing off  names on  odds numbers }
            extra "end"
        }
        pdt Short extends Wet {
            change weapon M { 2: 3 }
            change fire table { 4: -1 3 }
            change melee table { odds 2:1 2/1 0/3 }
            scale fire table, melee table by 1/3 in 18 columns
            scale cavalry, wagon in forest by 3/2
            scale weapon M by 50%
            retime to 10 min
            scale cavalry in allowance by 120%
        }
        supply Corps "I" { division "1st" 17 battalions  division B 3 battalions  wagons 2 }
        """;

    private static String mutated(String text, Random random) {
        return new Mutations(random).withSlips(text, SLIPS);
    }

    @Property(tries = TRIES, seed = "7")
    void buildsOnlyFilesThatPassTheCheck(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        String starter = new PdtFormat().starter("Fresh");
        String source =
                random.nextBoolean() ? mutated(starter, random) + VARIANTS : starter + mutated(VARIANTS, random);
        format(source).ifPresent(tidy -> assertEquals(Optional.of(tidy), format(tidy)));
        for (Compiled<?> definition : Sources.compile(source).definitions()) {
            definition.print();
            if (definition.valid()) {
                try (Scratch folder = new Scratch()) {
                    SafeOutput.write(folder.path(), definition.files());
                    if (definition.definition() instanceof ParameterTable) {
                        Run.in(folder.path(), "check", Tables.FILE).succeeded();
                    }
                }
            }
        }
    }

    private static Optional<String> format(String text) {
        return SourceFormatter.format(Formats.PARSER.parse(new SourceText(Path.of("test.cws"), text)));
    }

    @Property(tries = TRIES, seed = "8")
    void importsWhateverPassesTheCheck(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        String text = mutated(String.join("\n", new RandomTable(random).lines()), random);
        try (Scratch folder = new Scratch()) {
            List<Path> file = List.of(Files.writeString(folder.path().resolve(Tables.FILE), text));
            LegacyImport imported = LegacyImport.of(Formats.LANGUAGE, Formats.LEGACY.setsIn(file), "Table");
            boolean flawed = imported.diagnostics().stream().anyMatch(Diagnostic::isError);
            assertTrue(flawed || imported.source().isPresent(), text);
            if (imported.source().isPresent()) {
                Sources sources = Sources.compile(imported.source().get());
                assertFalse(
                        sources.codes().contains("syntax"), imported.source().get());
                assertEquals(!flawed, sources.definitions().get(0).valid(), text);
                if (!flawed) {
                    assertEquals(
                            items(text),
                            items(new String(sources.last().files().get(0).bytes(), Tables.WINDOWS)));
                }
            }
        }
    }

    private static List<String> items(String text) {
        return Stream.of(text.strip().split("\\s+"))
                .map(item -> item.matches("-?\\d{1,9}") ? Integer.valueOf(item).toString() : item)
                .toList();
    }
}
