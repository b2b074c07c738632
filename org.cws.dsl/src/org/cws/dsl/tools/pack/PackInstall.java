package org.cws.dsl.tools.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Companions;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.PackedDefinition;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.Pack;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.TargetGame;
import org.cws.dsl.tools.install.InstallPlan;

/** Installs a pack's scenario and its events as one change. */
public final class PackInstall<D> implements InstallRules<D> {
    private final InstallRules<D> usual;
    private final Compiled<?> events;

    private PackInstall(InstallRules<D> usual, Compiled<?> events) {
        this.usual = usual;
        this.events = events;
    }

    /** The install of the valid definition that was read from a pack, with the events that it carries, if any. */
    public static <D> InstallPlan plan(Compiled<D> definition, Path pack, Path game) throws Failure {
        Optional<PackedDefinition> carried = Companions.in(Pack.read(pack), pack, Formats.LANGUAGE);
        Optional<InstallRules<D>> usual = GameFormat.of(definition.format()).installRules();
        if (carried.isEmpty() || usual.isEmpty()) {
            return InstallPlan.of(definition, game);
        }
        Compiled<?> events = carried.get()
                .read(carried.get().declaration().name(), new Diagnostics())
                .filter(Compiled::valid)
                .orElseThrow(() -> new UsageError("nothing is installed, because of errors in the "
                        + carried.get().declaration() + "; 'cws check' on the pack shows them"));
        return InstallPlan.of(definition, game, new PackInstall<>(usual.get(), events));
    }

    @Override
    public Optional<String> doubt(Compiled<D> scenario, TargetGame game) throws Failure {
        return usual.doubt(scenario, game);
    }

    @Override
    public InstallChanges delivery(Compiled<D> scenario, TargetGame game) throws Failure {
        InstallChanges own = usual.delivery(scenario, game);
        if (ScenarioFolders.at(game.folder()).isEmpty()) {
            return own.and(InstallChanges.of(
                    List.of(),
                    "the scenario plays without the " + events.title()
                            + " here; they go only into the folder of version 1.7 that holds cws.exe"));
        }
        // The game's events give way, so what the scenario would mend or say of them no longer holds.
        return new InstallChanges(
                        own.files().stream()
                                .filter(file -> !file.name().endsWith(EventFile.NAME))
                                .toList(),
                        own.obsolete(),
                        own.notes(),
                        own.warnings().stream()
                                .filter(warning -> !warning.contains(EventFile.NAME))
                                .toList(),
                        own.ownFolder(),
                        own.exactNames())
                .and(deliveryOf(events, game));
    }

    private static <E> InstallChanges deliveryOf(Compiled<E> events, TargetGame game) throws Failure {
        return GameFormat.of(events.format()).installRules().orElseThrow().delivery(events, game);
    }
}
