package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.cli.Console;
import org.cws.dsl.cli.Main;
import org.cws.dsl.cli.ProgressLine;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The test stands in for the clock. */
class ProgressLineTest {
    private final StringWriter screen = new StringWriter();
    private final PrintWriter terminal = new PrintWriter(screen);
    private final ProgressLine progress = new ProgressLine(terminal);

    @Test
    void isRedrawnInPlaceAndWipedByTheFirstOutput() {
        progress.tick();
        progress.count(5, 40);
        progress.tick();
        progress.before(terminal).print("Done");
        progress.tick();
        assertEquals(
                "\rWorking for 1 s\rWorking for 2 s: 5 of 40 files\r" + " ".repeat(30) + "\rDone", screen.toString());
    }

    @Test
    void leavesNoTraceOfAQuickCommand() {
        progress.before(terminal).print("Done");
        progress.tick();
        assertEquals("Done", screen.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "build"})
    void countsTheSourcesOfACommand(String command, @TempDir Path folder) throws IOException {
        Project.withExamples(folder);
        PrintWriter elsewhere = new PrintWriter(new StringWriter()) {
            @Override
            public void println(String line) {
                progress.tick();
            }
        };
        Main.run(new Console(folder, elsewhere, elsewhere, false, Optional.empty(), progress), command);
        assertTrue(screen.toString().startsWith("\rWorking for 1 s: 2 of 3 files"), screen.toString());
    }
}
