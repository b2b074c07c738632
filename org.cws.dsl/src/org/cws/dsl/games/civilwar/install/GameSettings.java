package org.cws.dsl.games.civilwar.install;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.Options;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.layout.CfgLayout;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.layout.GameText;
import org.cws.dsl.games.civilwar.scenario.layout.IniLayout;
import org.cws.dsl.games.civilwar.scenario.layout.ValueStream;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.SourceText;
import org.eclipse.emf.ecore.EObject;

/** A game's own CWS.CFG, held against a scenario that is to be installed. */
record GameSettings(Scenario scenario, Optional<Scenario> present) {
    /** These have no bearing on the war, so they stay the player's unless the scenario states them. */
    private static final List<Property<?>> TASTES =
            List.of(OptionsSchema.SOUND, OptionsSchema.GRAPHICS, OptionsSchema.DELAY);

    /** Nothing is present if the file cannot be read. */
    static GameSettings read(Scenario scenario, byte[] cfg) {
        Diagnostics flaws = new Diagnostics();
        SourceText text = GameText.decode(Path.of(GameFile.CFG.standardName()), cfg, Optional.empty(), flaws);
        Scenario blank = IniLayout.blank(text.span(0, 0));
        return new GameSettings(scenario, ValueStream.read(text, in -> CfgLayout.read(in, blank), flaws));
    }

    /** The scenario with the wins and casualties that the player's games have added up, and the player's tastes. */
    Scenario withPlayersOwn() throws FileFailure {
        Scenario played = present.filter(game -> game.sides().stream().allMatch(SideSchema.WINS::isSoundIn))
                .orElseThrow(
                        () -> new FileFailure(
                                "the player's statistics cannot be read from the game's CWS.CFG, so nothing is installed; "
                                        + "'cws check' on the game's folder says why, or move that file away to do without them"));
        Scenario kept = Origins.copy(scenario);
        TASTES.forEach(taste -> keepUnlessStated(taste, played.getOptions(), kept.getOptions()));
        for (Side side : kept.sides()) {
            side.setWins(Faction.of(side).in(played).getWins());
            side.setCasualties(Faction.of(side).in(played).getCasualties());
        }
        return kept;
    }

    private static <T> void keepUnlessStated(Property<T> taste, Options players, Options kept) {
        if (!taste.isGivenIn(kept) && taste.isSoundIn(players)) {
            taste.set(kept, taste.of(players));
        }
    }

    /** The settings that the scenario states and the game has otherwise, as a source says them. */
    List<String> differences() {
        List<String> differences = new ArrayList<>(differences(OptionsSchema.OPTIONS, Scenario::getOptions));
        for (Faction faction : Faction.values()) {
            differences(faction.section(), faction::in)
                    .forEach(setting -> differences.add(faction.section().keyword() + " " + setting));
        }
        return differences;
    }

    private List<String> differences(Section section, Function<Scenario, EObject> part) {
        EObject wanted = part.apply(scenario);
        return ModelBinding.statements(section, wanted).stream()
                .filter(statement -> statement.member() instanceof Property<?> setting
                        && setting != SideSchema.CASH
                        && setting != SideSchema.WINS
                        && setting != SideSchema.CASUALTIES
                        && setting.isGivenIn(wanted)
                        && present.map(part)
                                .filter(game -> setting.of(game).equals(setting.of(wanted)))
                                .isEmpty())
                .map(SourcePrinter::statement)
                .toList();
    }
}
