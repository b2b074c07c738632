package org.cws.dsl.formats.scenario.files;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.model.Side;
import org.cws.dsl.formats.scenario.schema.Faction;
import org.cws.dsl.formats.scenario.schema.ListCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.TextFiles;

/** The one EVENTS.DAT of version 1.7. It may call the sides by the names in a scenario, and then suits only some. */
public record SharedEvents(ScenarioFolders game, EventNumerals numerals) {
    static final String FILE = ScenarioFolders.SCENARIOS + "/EVENTS.DAT";

    /** What the game around an EVENTS.DAT calls sides 1 and 2 as it starts; nothing if that is not known. */
    public static List<String> sideNames(Path events) throws FileFailure {
        Optional<ScenarioFolders> game = ScenarioFolders.holding(events);
        return game.isEmpty()
                ? List.of()
                : firstSides(game.get()).stream()
                        .map(side -> side.label().value())
                        .toList();
    }

    /** The file with numerals, if it names a side that a scenario calls otherwise. */
    Optional<OutputFile> mendedFor(Scenario scenario) throws FileFailure {
        Optional<byte[]> present = GameFiles.read(GameFiles.locate(game.game(), FILE));
        if (present.isEmpty()) {
            return Optional.empty();
        }
        byte[] meant = numerals.in(
                withNumerals(present.get(), firstSides(game)), Faction.UNION.title(), Faction.REBEL.title());
        return Arrays.equals(meant, withNumerals(present.get(), scenario.sides()))
                ? Optional.empty()
                : Optional.of(new OutputFile(FILE, meant));
    }

    void check(Scenario scenario, Diagnostics diagnostics) throws FileFailure {
        if (mendedFor(scenario).isPresent()) {
            Side renamed = scenario.union().label().value().equalsIgnoreCase(Faction.UNION.title())
                    ? scenario.rebel()
                    : scenario.union();
            diagnostics.add(ListCodes.RENAMED_SIDE
                    .at(renamed.label().origin(), "this scenario does not call the sides what " + FILE + " calls them")
                    .note(
                            "the game loses or mistakes its events, and stops at the title screen on a name that it lacks")
                    .help("in that file, write 1 and 2 for the sides after 'favors =' and 'for ='")
                    .repair("keeps the name, and install writes the numerals"));
        }
    }

    private byte[] withNumerals(byte[] events, List<Side> sides) {
        return sides.isEmpty()
                ? events
                : numerals.in(
                        events,
                        sides.get(0).label().value(),
                        sides.get(1).label().value());
    }

    /** The sides of the scenario that the game starts with, whose names the file must use; none if it is unreadable. */
    private static List<Side> firstSides(ScenarioFolders game) throws FileFailure {
        Diagnostics flaws = new Diagnostics();
        Optional<ScenarioList> list = ScenarioList.read(game.listFile(), Optional.empty(), flaws);
        for (Path file : list.isPresent() ? game.listedSets(list.get()).get(0) : List.<Path>of()) {
            if (GameFile.of(file).equals(Optional.of(GameFile.INI))) {
                return TextFiles.readLegacy(file, flaws)
                        .flatMap(bytes -> ValueStream.read(GameText.decode(file, bytes, flaws), IniLayout::read, flaws))
                        .map(IniLayout::sides)
                        .orElse(List.of());
            }
        }
        return List.of();
    }
}
