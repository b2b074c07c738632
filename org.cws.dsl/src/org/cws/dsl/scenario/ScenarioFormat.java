package org.cws.dsl.scenario;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.compiler.InstallRules;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.compiler.Starters;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.draw.Illustrator;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.scenario.files.ScenarioInstall;
import org.cws.dsl.scenario.files.ScenarioReader;
import org.cws.dsl.scenario.files.ScenarioWriter;
import org.cws.dsl.scenario.model.Scenario;
import org.cws.dsl.scenario.preview.ScenarioIllustrator;
import org.cws.dsl.scenario.rules.ScenarioRules;
import org.cws.dsl.scenario.schema.MapSchema;
import org.cws.dsl.scenario.schema.ScenarioSchema;
import org.cws.dsl.scenario.schema.SideSchema;
import org.cws.dsl.scenario.source.Lineage;
import org.cws.dsl.scenario.source.MapResolver;
import org.cws.dsl.scenario.source.ScenarioDescriber;
import org.cws.dsl.scenario.source.ScenarioResolver;
import org.cws.dsl.schema.Section;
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
        ScenarioRules.check(scenario, Lineage.NONE, diagnostics);
    }

    @Override
    public void check(Scenario scenario, List<Node> contributors, Diagnostics diagnostics) {
        ScenarioRules.check(scenario, Lineage.of(contributors), diagnostics);
    }

    @Override
    public void checkPart(Node merged, Diagnostics diagnostics) {
        if (merged.member() == MapSchema.MAP) {
            ScenarioRules.checkMap(
                    new MapResolver(merged, diagnostics).map(), Lineage.of(List.of(merged)), diagnostics);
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
