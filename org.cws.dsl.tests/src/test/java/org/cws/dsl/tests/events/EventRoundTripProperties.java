package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Scratch;
import org.cws.dsl.tests.support.Sources;

/** Random files that the game accepts keep their meaning through import and build. */
class EventRoundTripProperties {
    @Property(tries = 200, seed = "1861")
    void keepsTheMeaning(@ForAll long seed) throws Exception {
        byte[] original = new RandomEventFile(new Random(seed)).bytes();
        try (Scratch folder = new Scratch()) {
            Path file = Files.write(folder.path().resolve("EVENTS.DAT"), original);
            String source = imported(file);
            Compiled<?> events = Sources.compile(source).last();
            byte[] built = events.files().get(0).bytes();

            assertEquals(EventMeaning.of(original), EventMeaning.of(built), source);
            assertEquals(source, imported(Files.write(file, built)));
        }
    }

    private static String imported(Path file) throws Exception {
        LegacyImport result = LegacyImport.of(Formats.LANGUAGE, Formats.LEGACY.setsIn(List.of(file)), "Random");
        assertEquals(
                List.of(),
                result.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .map(Diagnostic::message)
                        .toList());
        return result.source().orElseThrow();
    }

    @Property(tries = 25, seed = "1862")
    void saysAnyEventsAsAVariantOfOthers(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        try (Scratch folder = new Scratch()) {
            Project project = new Project(folder.path());
            Files.write(project.write("base/EVENTS.DAT", ""), new RandomEventFile(random).bytes());
            byte[] wanted = new RandomEventFile(random).bytes();
            Files.write(project.write("mod/EVENTS.DAT", ""), wanted);
            project.run("import", "base", "-o", "base.cws").succeeded();

            project.write(
                    "variant.cws",
                    project.run("diff", "base.cws", "mod", "--as-variant").out());
            project.run("build", "variant.cws").succeeded();

            assertEquals(
                    EventMeaning.of(wanted),
                    EventMeaning.of(Files.readAllBytes(project.path("generated/Mod/EVENTS.DAT"))));
        }
    }
}
