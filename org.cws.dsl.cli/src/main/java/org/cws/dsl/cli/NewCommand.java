package org.cws.dsl.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.spi.Starter;
import org.cws.dsl.text.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cws new}. */
@Command(description = "Start NAME.cws, a file that already builds.")
final class NewCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "KIND",
            description = "scenario, another-war, tuning, events, pdt, supply or terrain.")
    private String kind;

    @Parameters(index = "1", paramLabel = "NAME", description = "The mod's name.")
    private String name;

    @Override
    public Integer call() throws Failure {
        Optional<Starter> starter = Formats.starters().stream()
                .filter(known -> known.kind().equals(kind))
                .findFirst();
        if (starter.isEmpty()) {
            console()
                    .fail("KIND is "
                            + Wording.anyOf(Formats.starters().stream()
                                    .map(Starter::kind)
                                    .toList()) + ", not " + Wording.quoted(kind));
            return Status.FAILED;
        }
        Path file = console().resolve(usable(name) + ".cws");
        if (!SourceFinder.isSource(file)) {
            throw new UsageError("the game keeps its high scores in HISCORE.CWS; choose another name");
        }
        Overwriting.refused("choose another name").permitSource(file);
        SafeOutput.write(file, starter.get().text().apply(name).getBytes(StandardCharsets.UTF_8));
        console()
                .say("Wrote " + console().shown(file) + ". Build it with: cws build "
                        + console().shown(file));
        return Status.DONE;
    }

    static String usable(String name) throws UsageError {
        Optional<String> flaw = DefinitionNames.flaw(name);
        if (flaw.isPresent()) {
            throw new UsageError(flaw.get());
        }
        return name;
    }
}
