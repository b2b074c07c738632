package org.cws.dsl.games.civilwar.scenario.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Member;

/** A game's own CWS.CFG, held against a scenario that is to be installed. */
record GameSettings(Scenario scenario, Optional<CfgLayout> present) {
    /** All that the file holds of a scenario. */
    static final Set<Member> MEMBERS = Set.of(
            OptionsSchema.OPTIONS,
            Faction.UNION.railroad(),
            Faction.REBEL.railroad(),
            SideSchema.WINS,
            SideSchema.CASUALTIES);

    /** These have no bearing on the war, so they stay the player's unless the scenario states them. */
    private static final List<Property<?>> TASTES =
            List.of(OptionsSchema.SOUND, OptionsSchema.GRAPHICS, OptionsSchema.DELAY);

    /** Nothing is present if the file cannot be read. */
    static GameSettings read(Scenario scenario, byte[] cfg) {
        Diagnostics flaws = new Diagnostics();
        SourceText text = GameText.decode(Path.of(GameFile.CFG.standardName()), cfg, Optional.empty(), flaws);
        List<Values> sides = scenario.sides().stream().map(Side::values).toList();
        return new GameSettings(scenario, ValueStream.read(text, in -> CfgLayout.read(in, sides), flaws));
    }

    /** The scenario with the wins and casualties that the player's games have added up, and the player's tastes. */
    Scenario withPlayersOwn() throws FileFailure {
        List<Values> played = present.map(CfgLayout::sides)
                .filter(sides -> sides.stream().allMatch(side -> side.isSound(SideSchema.WINS)))
                .orElseThrow(
                        () -> new FileFailure(
                                "the player's statistics cannot be read from the game's CWS.CFG, so nothing is installed; "
                                        + "'cws check' on the game's folder says why, or move that file away to do without them"));
        Values options = scenario.options();
        for (Property<?> taste : TASTES) {
            options = unlessStated(options, taste);
        }
        return scenario.withOptions(options)
                .withSides(
                        withStatistics(scenario.union(), played.get(0)),
                        withStatistics(scenario.rebel(), played.get(1)));
    }

    private <T> Values unlessStated(Values options, Property<T> taste) {
        return present.map(CfgLayout::options)
                .filter(players -> !options.isGiven(taste) && players.isSound(taste))
                .map(players -> options.with(taste, players.get(taste)))
                .orElse(options);
    }

    /** The settings that the scenario states and the game has otherwise, as a source says them. */
    List<String> differences() {
        List<String> differences = new ArrayList<>(differences(scenario.options(), present.map(CfgLayout::options)));
        for (Side side : scenario.sides()) {
            differences(side.values(), present.map(cfg -> cfg.sides()
                            .get(side.faction().ordinal())))
                    .forEach(setting -> differences.add(side.faction().section().keyword() + " " + setting));
        }
        return differences;
    }

    private static List<String> differences(Values wanted, Optional<Values> present) {
        return wanted.statements().stream()
                .filter(statement -> statement.member() instanceof Property<?> setting
                        && setting != SideSchema.WINS
                        && setting != SideSchema.CASUALTIES
                        && wanted.isGiven(setting)
                        && present.filter(game -> game.value(setting).equals(wanted.value(setting)))
                                .isEmpty())
                .map(SourcePrinter::statement)
                .toList();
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
