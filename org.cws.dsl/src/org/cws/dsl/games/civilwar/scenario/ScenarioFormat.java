package org.cws.dsl.games.civilwar.scenario;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.folder.ListCodes;
import org.cws.dsl.games.civilwar.install.ScenarioInstall;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.generating.ScenarioGenerator;
import org.cws.dsl.games.civilwar.scenario.generating.TuningGenerator;
import org.cws.dsl.games.civilwar.scenario.preview.ScenarioIllustrator;
import org.cws.dsl.games.civilwar.scenario.reading.FieldCaptions;
import org.cws.dsl.games.civilwar.scenario.reading.ScenarioReader;
import org.cws.dsl.games.civilwar.scenario.rules.ReferenceRules;
import org.cws.dsl.games.civilwar.scenario.rules.ScenarioRules;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.MenuTitle;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.games.civilwar.scenario.sheets.ScenarioSheets;
import org.cws.dsl.games.civilwar.scenario.source.MapResolver;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioLayers;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioPrinter;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioResolver;
import org.cws.dsl.io.DosText;
import org.cws.dsl.io.OptionalFile;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Section;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.spi.SheetExchange;
import org.cws.dsl.spi.Starter;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Node;

/** Scenarios for Civil War Strategy. */
public final class ScenarioFormat extends GameFormat<Scenario> {

    public ScenarioFormat() {
        super(ScenarioSchema.SCENARIO, Scenario.class, ScenarioCodes.ALL);
    }

    /** A named tuning has a format of its own. */
    @Override
    public List<Section> declarations() {
        return super.declarations().stream()
                .filter(kind -> kind != TuningSchema.TUNING)
                .toList();
    }

    @Override
    public Optional<Scenario> compile(CompilationUnit unit, Diagnostics diagnostics) {
        Node complete = unit.complete();
        if (complete.member() == MapSchema.MAP) {
            ScenarioRules.checkMap(
                    new MapResolver(complete, diagnostics).map(), ScenarioLayers.of(List.of(complete)), diagnostics);
            return Optional.empty();
        } else if (complete.member() == SideSchema.ROSTER) {
            ScenarioRules.checkRoster(ScenarioResolver.commanders(complete, diagnostics), diagnostics);
            return Optional.empty();
        }
        Scenario scenario = new ScenarioResolver(complete, diagnostics).resolve();
        ScenarioRules.check(scenario, ScenarioLayers.of(unit.contributors()), diagnostics);
        unit.written().label().ifPresent(label -> MenuTitle.flaw(label.text())
                .ifPresent(flaw -> diagnostics.add(ListCodes.SCENARIO_TITLE
                        .at(label.span(), flaw)
                        .note("so the scenario cannot be installed in version 1.7;"
                                + " the older versions show no title"))));
        return Optional.of(scenario);
    }

    @Override
    public void validate(Scenario scenario, Diagnostics diagnostics) {
        ReferenceRules.check(scenario, diagnostics);
        ScenarioRules.check(scenario, ScenarioLayers.NONE, diagnostics);
    }

    @Override
    public List<OutputFile> generate(Scenario scenario) {
        return new ScenarioGenerator(scenario).files();
    }

    @Override
    public List<OptionalFile> optionalFiles() {
        return List.of(TuningGenerator.FILE);
    }

    @Override
    public Node print(Scenario scenario, String name) {
        return new ScenarioPrinter(scenario, false).print(name);
    }

    @Override
    public Node printExplicit(Scenario scenario, String name) {
        return new ScenarioPrinter(scenario, true).print(name);
    }

    @Override
    public Optional<InstallRules<Scenario>> installRules() {
        return Optional.of(new ScenarioInstall());
    }

    @Override
    public Optional<Section> companion() {
        return Optional.of(EventSchema.EVENTS);
    }

    @Override
    public List<Starter> starters() {
        Starter anotherWar = new Starter(
                "another-war",
                "A scenario with stand-ins for the cities and commanders, to fill in from a spreadsheet or on the map.",
                name -> Starter.read(ScenarioFormat.class, "another-war.txt", name));
        return MoreLists.concat(super.starters(), List.of(anotherWar));
    }

    @Override
    public Optional<SheetExchange<Scenario>> sheets() {
        return Optional.of(new ScenarioSheets());
    }

    @Override
    public CompletionProvider completions() {
        return new ScenarioCompletions();
    }

    @Override
    public HoverProvider<Scenario> hovers() {
        return new ScenarioHovers();
    }

    @Override
    public LegacyFileProvider<Scenario> legacyFiles() {
        return new LegacyFileProvider<>(Optional.of(DosText.CODE_PAGE), FieldCaptions::in, ScenarioPlaces::of);
    }

    @Override
    public Illustrator<Scenario> illustrator() {
        return new ScenarioIllustrator();
    }

    @Override
    public Optional<LegacyReader<Scenario>> reader() {
        return Optional.of(new ScenarioReader());
    }
}
