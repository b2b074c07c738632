package org.cws.dsl.formats.events.files;

import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.formats.events.model.EventTable;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.tools.Delivery;
import org.cws.dsl.tools.InstallRules;
import org.cws.dsl.tools.TargetGame;

/** Puts the events where version 1.7 looks for them. */
public final class EventInstall implements InstallRules<EventTable> {
    private static final String FOLDER = "scenarios/";
    private static final String LIST = FOLDER + "SCENARIOS.LST";

    @Override
    public Delivery delivery(Compiled<EventTable> events, TargetGame game) throws Failure {
        if (!game.has(LIST)) {
            throw new UsageError("only Civil War Strategy 1.7 reads events, and this folder has no " + LIST
                    + "; name the folder that holds that version's cws.exe");
        }
        return Delivery.of(
                events.files().stream()
                        .map(file -> new OutputFile(FOLDER + file.name(), file.bytes()))
                        .toList(),
                "the game has one set of events, so these now serve all its scenarios");
    }
}
