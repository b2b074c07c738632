package org.cws.dsl.games.civilwar.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.install.InstallPlan;

/** The events that go with a scenario: those of its own source, or else of the nearest one that it uses. */
final class ScenarioEvents {
    private final Compiler compiler;
    private final List<Declaration> nearest;

    /** A scenario from legacy files or a pack has no declaration, and so no events. */
    ScenarioEvents(Optional<Declaration> scenario) {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        scenario.map(Declaration::source).ifPresent(workspace::edit);
        compiler = new Compiler(workspace);
        nearest = scenario.stream()
                .flatMap(declaration -> compiler.reachedFrom(declaration.source()).stream())
                .map(source -> compiler.linker().scope(source).declarations().stream()
                        .filter(other -> other.generates() && other.node().member() == EventSchema.EVENTS)
                        .toList())
                .filter(events -> !events.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** "the events HomeFront"; nothing if there are none. */
    Optional<String> title() {
        return nearest.isEmpty() ? Optional.empty() : Optional.of(names());
    }

    /** Puts them into a copy of version 1.7. Without any, it keeps the game's own. */
    void installIn(Path copy) throws Failure {
        if (nearest.isEmpty()) {
            return;
        } else if (nearest.size() > 1) {
            throw new UsageError(nearest.get(0).source().path() + " holds " + names()
                    + ", and a game has one set; have just one in the scenario's own source, as in: events Mine extends "
                    + nearest.get(0).name() + " { }");
        }
        Compiler.Result result = compiler.compile(nearest.get(0));
        Optional<Diagnostic> error =
                result.diagnostics().stream().filter(Diagnostic::isError).findFirst();
        if (error.isPresent()) {
            throw new UsageError("nothing is played, because of an error in " + names() + ", in line "
                    + error.get().span().line() + " of " + error.get().span().path() + ": "
                    + error.get().message());
        }
        InstallPlan.of(result.definition().orElseThrow(), copy).carryOut();
    }

    private String names() {
        return "the events " + Wording.allOf(nearest, Declaration::name);
    }
}
