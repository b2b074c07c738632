package org.cws.dsl.formats.scenario;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.scenario.files.EventKnowledge;
import org.cws.dsl.formats.scenario.files.ScenarioInstall;
import org.cws.dsl.formats.scenario.files.ScenarioReader;
import org.cws.dsl.formats.scenario.files.ScenarioWriter;
import org.cws.dsl.formats.scenario.files.TuningWriter;
import org.cws.dsl.formats.scenario.model.MenuTitle;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.preview.ScenarioIllustrator;
import org.cws.dsl.formats.scenario.rules.ScenarioRules;
import org.cws.dsl.formats.scenario.schema.ListCodes;
import org.cws.dsl.formats.scenario.schema.MapSchema;
import org.cws.dsl.formats.scenario.schema.ScenarioCodes;
import org.cws.dsl.formats.scenario.schema.ScenarioSchema;
import org.cws.dsl.formats.scenario.schema.SideSchema;
import org.cws.dsl.formats.scenario.schema.TuningSchema;
import org.cws.dsl.formats.scenario.source.MapResolver;
import org.cws.dsl.formats.scenario.source.ScenarioDescriber;
import org.cws.dsl.formats.scenario.source.ScenarioLayers;
import org.cws.dsl.formats.scenario.source.ScenarioResolver;
import org.cws.dsl.io.OptionalFile;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tools.GameFormat;
import org.cws.dsl.tools.InstallRules;
import org.cws.dsl.tools.assist.CompletionProvider;
import org.cws.dsl.tools.assist.HoverProvider;
import org.cws.dsl.tools.assist.LegacyFileProvider;
import org.cws.dsl.tools.draw.Illustrator;
import org.cws.dsl.tree.Node;

/** Scenarios for Civil War Strategy. */
public final class ScenarioFormat implements GameFormat<Scenario> {
    private final EventKnowledge eventKnowledge;

    public ScenarioFormat(EventKnowledge eventKnowledge) {
        this.eventKnowledge = eventKnowledge;
    }

    @Override
    public Section schema() {
        return ScenarioSchema.SCENARIO;
    }

    /** A named tuning has a format of its own. */
    @Override
    public List<Section> declarations() {
        return GameFormat.super.declarations().stream()
                .filter(kind -> kind != TuningSchema.TUNING)
                .toList();
    }

    @Override
    public Catalog codes() {
        return ScenarioCodes.ALL;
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
                        .note("the scenario cannot be installed in that version; the earlier ones show no title"))));
        return Optional.of(scenario);
    }

    @Override
    public void check(Scenario scenario, Diagnostics diagnostics) {
        ScenarioRules.check(scenario, ScenarioLayers.NONE, diagnostics);
    }

    @Override
    public List<OutputFile> write(Scenario scenario) {
        return new ScenarioWriter(scenario).files();
    }

    @Override
    public List<OptionalFile> optionalFiles() {
        return List.of(TuningWriter.FILE);
    }

    @Override
    public Node describe(Scenario scenario, String name) {
        return new ScenarioDescriber(scenario, false).describe(name);
    }

    @Override
    public Node spellOut(Scenario scenario, String name) {
        return new ScenarioDescriber(scenario, true).describe(name);
    }

    @Override
    public Optional<InstallRules<Scenario>> installRules() {
        return Optional.of(new ScenarioInstall(eventKnowledge));
    }

    /** For a private copy of the game, which is to start with the scenario. */
    public InstallRules<Scenario> soleInstallRules() {
        return new ScenarioInstall(eventKnowledge)::asOnlyScenario;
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
        return new ScenarioLegacyFiles();
    }

    @Override
    public Illustrator<Scenario> illustrator() {
        return new ScenarioIllustrator();
    }

    @Override
    public Optional<LegacyReader<Scenario>> reader() {
        return Optional.of(new ScenarioReader(eventKnowledge));
    }
}
