package org.cws.dsl.tools.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Companions;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.PackedDefinition;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.preview.Report;

/** The events that go into a scenario's pack, with their files in it. */
record PackedEvents(Compiled<?> definition, List<Diagnostic> allowedCrashes, List<OutputFile> files) {
    static final String REPORT = "events.html";

    /** Those that play would use; nothing for another kind of definition. */
    static Optional<PackedEvents> of(PackedDefinition packed) throws Failure {
        Compiler compiler = new Compiler(packed.workspace());
        List<Declaration> nearest = packed.declaration().node().member() == ScenarioSchema.SCENARIO
                ? Companions.nearest(packed.declaration(), EventSchema.EVENTS, compiler)
                : List.of();
        if (nearest.isEmpty()) {
            return Optional.empty();
        }
        Declaration events = nearest.get(0);
        if (nearest.size() > 1) {
            throw new UsageError(events.source().path().getFileName() + " holds the events "
                    + Wording.allOf(nearest, Declaration::name)
                    + ", and a game has one set; have just one in the scenario's own source, as in: events Mine extends "
                    + events.name() + " { }");
        }
        Compiler.Result result = compiler.compile(events);
        Optional<Diagnostic> error =
                result.diagnostics().stream().filter(Diagnostic::isError).findFirst();
        if (error.isPresent()) {
            throw SharedSources.refusal(error.get(), error.get().span().path().getFileName());
        }
        Compiled<?> definition = result.definition().orElseThrow();
        List<OutputFile> files = new ArrayList<>();
        definition
                .files()
                .forEach(file ->
                        files.add(new OutputFile(Companions.folderOf(EventSchema.EVENTS) + file.name(), file.bytes())));
        Report.run(events, packed.workspace(), (title, page) -> files.add(new OutputFile(REPORT, page.bytes())));
        return Optional.of(new PackedEvents(definition, result.allowedCrashes(), files));
    }

    /** What the pack's note says of them, after the scenario's own steps. */
    String byHand() {
        return """

                The %s go with this scenario, and %s shows them.
                Only version 1.7 reads events, and all its scenarios share one set. The DOS game
                and version 1.6 play the scenario with their own.

                To install the events in version 1.7
                  1. Copy scenarios\\EVENTS.DAT from the game's folder to your backup.
                  2. Copy EVENTS.DAT from "events" into the game's folder "scenarios".
                To undo this, copy your backup back.
                """.formatted(definition.title(), REPORT);
    }
}
