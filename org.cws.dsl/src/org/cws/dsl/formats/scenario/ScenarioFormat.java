package org.cws.dsl.formats.scenario;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.compiler.Starters;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.scenario.files.ScenarioInstall;
import org.cws.dsl.formats.scenario.files.ScenarioReader;
import org.cws.dsl.formats.scenario.files.ScenarioWriter;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.preview.ScenarioIllustrator;
import org.cws.dsl.formats.scenario.rules.ScenarioRules;
import org.cws.dsl.formats.scenario.schema.MapSchema;
import org.cws.dsl.formats.scenario.schema.ScenarioCodes;
import org.cws.dsl.formats.scenario.schema.ScenarioSchema;
import org.cws.dsl.formats.scenario.schema.SideSchema;
import org.cws.dsl.formats.scenario.source.MapResolver;
import org.cws.dsl.formats.scenario.source.ScenarioDescriber;
import org.cws.dsl.formats.scenario.source.ScenarioLayers;
import org.cws.dsl.formats.scenario.source.ScenarioResolver;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tools.InstallRules;
import org.cws.dsl.tools.draw.Illustrator;
import org.cws.dsl.tree.Node;

/** Scenarios for Civil War Strategy. */
public final class ScenarioFormat implements Format<Scenario> {
    @Override
    public Section schema() {
        return ScenarioSchema.SCENARIO;
    }

    @Override
    public List<Section> parts() {
        return List.of(MapSchema.MAP, SideSchema.ROSTER);
    }

    @Override
    public Catalog codes() {
        return ScenarioCodes.ALL;
    }

    @Override
    public Scenario resolve(Node merged, Diagnostics diagnostics) {
        return new ScenarioResolver(merged, diagnostics).resolve();
    }

    @Override
    public void check(Scenario scenario, Diagnostics diagnostics) {
        ScenarioRules.check(scenario, ScenarioLayers.NONE, diagnostics);
    }

    @Override
    public void check(Scenario scenario, List<Node> contributors, Diagnostics diagnostics) {
        ScenarioRules.check(scenario, ScenarioLayers.of(contributors), diagnostics);
    }

    @Override
    public void checkPart(Node merged, Diagnostics diagnostics) {
        if (merged.member() == MapSchema.MAP) {
            ScenarioRules.checkMap(
                    new MapResolver(merged, diagnostics).map(), ScenarioLayers.of(List.of(merged)), diagnostics);
        } else {
            ScenarioRules.checkRoster(ScenarioResolver.commanders(merged, diagnostics), diagnostics);
        }
    }

    @Override
    public List<OutputFile> write(Scenario scenario) {
        return new ScenarioWriter(scenario).files();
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
        return Optional.of(new ScenarioInstall());
    }

    @Override
    public Illustrator<Scenario> illustrator() {
        return new ScenarioIllustrator();
    }

    @Override
    public String starter(String name) {
        return Starters.load(getClass(), "starter.txt", name);
    }

    @Override
    public Optional<LegacyReader<Scenario>> reader() {
        return Optional.of(new ScenarioReader());
    }
}
