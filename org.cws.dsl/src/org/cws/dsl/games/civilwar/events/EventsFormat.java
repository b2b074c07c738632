package org.cws.dsl.games.civilwar.events;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.files.EventGenerator;
import org.cws.dsl.games.civilwar.events.preview.EventIllustrator;
import org.cws.dsl.games.civilwar.events.rules.EventRules;
import org.cws.dsl.games.civilwar.events.rules.EventShapeRules;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.source.EventPrinter;
import org.cws.dsl.games.civilwar.events.source.EventResolver;
import org.cws.dsl.games.civilwar.install.EventInstall;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.tree.Node;

/** The special events of Civil War Strategy 1.7. What it knows of the game was read from its source; it was not run. */
public final class EventsFormat extends GameFormat<EventTable> {

    public EventsFormat() {
        super(EventSchema.EVENTS, EventTable.class, EventCodes.ALL);
    }

    @Override
    public Optional<EventTable> compile(CompilationUnit unit, Diagnostics diagnostics) {
        EventTable table = new EventResolver(unit.complete(), diagnostics).resolve();
        EventRules.validate(table, Optional.of(unit.written()), diagnostics);
        return Optional.of(table);
    }

    @Override
    public void validate(EventTable table, Diagnostics diagnostics) {
        EventShapeRules.check(table, diagnostics);
        EventRules.validate(table, Optional.empty(), diagnostics);
    }

    @Override
    public List<OutputFile> generate(EventTable table) {
        return List.of(new EventGenerator(table).file());
    }

    @Override
    public Node print(EventTable table, String name) {
        return EventPrinter.print(table, name);
    }

    @Override
    public Optional<LegacyReader<EventTable>> reader() {
        return Optional.of(new EventReader());
    }

    @Override
    public Optional<InstallRules<EventTable>> installRules() {
        return Optional.of(new EventInstall());
    }

    @Override
    public CompletionProvider completions() {
        return new EventCompletions();
    }

    @Override
    public HoverProvider<EventTable> hovers() {
        return new EventHovers();
    }

    @Override
    public LegacyFileProvider<EventTable> legacyFiles() {
        return new LegacyFileProvider<>(Optional.of(EventFile.CODE_PAGE), file -> List.of(), EventPlaces::of);
    }

    @Override
    public Illustrator<EventTable> illustrator() {
        return new EventIllustrator();
    }
}
