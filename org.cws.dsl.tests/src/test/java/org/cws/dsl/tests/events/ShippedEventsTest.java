package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.games.civilwar.events.files.SideNames;
import org.cws.dsl.games.civilwar.events.files.SideNumerals;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game's own events, through import and build. */
class ShippedEventsTest {
    @TempDir
    Path folder;

    private final Path shipped = Checkout.outsideData("cws-1.7/scenarios/EVENTS.DAT");

    private Run imported(Path file) {
        return Run.in(folder, "import", file.toString(), "-o", "stock.cws").succeeded();
    }

    @Test
    void buildBackToAFileThatMeansTheSame() throws IOException {
        assertEquals(List.of("warning[long-message]"), imported(shipped).codes());
        assertEquals(
                List.of("warning[long-message]"),
                Run.in(folder, "build").succeeded().codes());

        List<String> meaning = EventMeaning.of(Files.readAllBytes(shipped));
        assertEquals(1 + 18, meaning.size());
        assertEquals(meaning, EventMeaning.of(Files.readAllBytes(folder.resolve("generated/Stock/EVENTS.DAT"))));
        Run.in(folder, "format", "--check").succeeded();
        assertEquals(
                "",
                Run.in(folder, "diff", shipped.toString(), "stock.cws")
                        .succeeded()
                        .out());
    }

    @Test
    void theOpeningCommentIsKeptOnlyIfItWasEdited() throws IOException {
        imported(shipped);
        assertEquals(4, notes());

        Files.delete(folder.resolve("stock.cws"));
        imported(Files.writeString(folder.resolve("EVENTS.DAT"), "; Mine\n" + Files.readString(shipped)));
        assertEquals(
                Files.readString(shipped)
                                .lines()
                                .filter(line -> line.startsWith(";"))
                                .count()
                        + 1,
                notes());
    }

    private long notes() throws IOException {
        return Files.readString(folder.resolve("stock.cws"))
                .lines()
                .filter(line -> line.strip().startsWith("note "))
                .count();
    }

    @Test
    void numeralsChangeNoMeaning() throws IOException {
        byte[] numbered = SideNumerals.in(Files.readAllBytes(shipped), SideNames.USUAL);

        assertEquals(EventMeaning.of(Files.readAllBytes(shipped)), EventMeaning.of(numbered));
        assertEquals(Files.size(shipped) - 17 * "nion".length(), numbered.length);
    }
}
