package org.cws.dsl.formats.scenario.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.model.Side;
import org.cws.dsl.formats.scenario.schema.SideSchema;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tools.Delivery;
import org.cws.dsl.tools.InstallRules;
import org.cws.dsl.tools.TargetGame;

/** Installs a scenario without wiping the wins and casualties that the player's games have added up in CWS.CFG. */
public final class ScenarioInstall implements InstallRules<Scenario> {
    @Override
    public Delivery delivery(Compiled<Scenario> definition, TargetGame game) throws Failure {
        Scenario scenario = definition.definition();
        Optional<byte[]> cfg = game.read(GameFile.CFG.standardName());
        return Delivery.of(
                new ScenarioWriter(cfg.isEmpty() ? scenario : withStatistics(scenario, cfg.get())).files(),
                "saved games belong to the map that they were played on; finish them first, or start a new game");
    }

    private static Scenario withStatistics(Scenario scenario, byte[] cfg) throws FileFailure {
        Diagnostics flaws = new Diagnostics();
        SourceText text = GameText.decode(Path.of(GameFile.CFG.standardName()), cfg, flaws);
        List<Values> played = ValueStream.read(
                        text,
                        in -> CfgLayout.read(
                                in, scenario.sides().stream().map(Side::values).toList()),
                        flaws)
                .map(CfgLayout::sides)
                .filter(sides -> sides.stream().allMatch(side -> side.isSound(SideSchema.WINS)))
                .orElseThrow(
                        () -> new FileFailure(
                                "the player's statistics cannot be read from the game's CWS.CFG, so nothing is installed; "
                                        + "'cws check' on the game's folder says why, or move that file away to do without them"));
        return new Scenario(
                scenario.values(),
                scenario.map(),
                withStatistics(scenario.union(), played.get(0)),
                withStatistics(scenario.rebel(), played.get(1)),
                scenario.victory(),
                scenario.combat(),
                scenario.months(),
                scenario.options());
    }

    private static Side withStatistics(Side side, Values played) {
        Values values = side.values()
                .with(SideSchema.WINS, played.get(SideSchema.WINS))
                .with(SideSchema.CASUALTIES, played.get(SideSchema.CASUALTIES));
        return new Side(
                side.faction(),
                side.label(),
                values,
                side.roster(),
                side.armies(),
                side.fleet(),
                side.capital(),
                side.complete());
    }
}
