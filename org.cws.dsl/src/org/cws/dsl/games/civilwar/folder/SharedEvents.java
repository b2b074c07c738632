package org.cws.dsl.games.civilwar.folder;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.GAME_DATE__YEAR;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__LABEL;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.files.EventParser;
import org.cws.dsl.games.civilwar.events.files.SideNames;
import org.cws.dsl.games.civilwar.events.files.SideNumerals;
import org.cws.dsl.games.civilwar.events.odds.EventLists;
import org.cws.dsl.games.civilwar.events.odds.TurnChance;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.layout.GameText;
import org.cws.dsl.games.civilwar.scenario.layout.IniLayout;
import org.cws.dsl.games.civilwar.scenario.layout.ValueStream;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.text.Span;

/** The one EVENTS.DAT of version 1.7. It may call the sides by the names in a scenario, and then suits only some. */
public record SharedEvents(ScenarioFolders game) {

    public static final String FILE = ScenarioFolders.SCENARIOS + "/" + EventFile.NAME;
    public static final String EARLIER_YEAR = "let the chance in " + FILE + " count from an earlier year";

    /** What the game around an EVENTS.DAT calls sides 1 and 2 as it starts; the usual names if that is not known. */
    public static SideNames sideNames(Path events) throws FileFailure {
        Optional<ScenarioFolders> game = ScenarioFolders.holding(events);
        return game.isEmpty() ? SideNames.USUAL : firstNames(game.get());
    }

    /** The file with numerals, if it names a side that a scenario calls otherwise. */
    public Optional<OutputFile> mendedFor(Scenario scenario) throws FileFailure {
        Optional<byte[]> present = GameFiles.read(GameFiles.locate(game.game(), FILE));
        if (present.isEmpty()) {
            return Optional.empty();
        }
        byte[] meant = SideNumerals.in(SideNumerals.in(present.get(), firstNames(game)), SideNames.USUAL);
        return Arrays.equals(meant, SideNumerals.in(present.get(), SideNames.of(scenario)))
                ? Optional.empty()
                : Optional.of(new OutputFile(FILE, meant));
    }

    /** Says so if the scenario begins in a year that has no chance of a random event. */
    public Optional<String> eventlessStart(Scenario scenario) throws FileFailure {
        int year = scenario.getBegins().getYear();
        SideNames names = firstNames(game);
        return GameFiles.read(GameFiles.locate(game.game(), FILE))
                .flatMap(file -> EventParser.playable(file, names))
                .filter(events -> EventLists.haveRandomEvents(events) && !TurnChance.existsIn(events, year))
                .map(events ->
                        "the game's events have no chance of happening in " + year + ", when this scenario begins");
    }

    /** The game needs the one file, and opens no other. */
    static void checkPresence(ScenarioFolders game, Diagnostics diagnostics) throws FileFailure {
        if (!Files.isRegularFile(GameFiles.locate(game.game(), FILE))) {
            diagnostics.add(ListCodes.MISSING_EVENTS
                    .at(Span.wholeFile(game.listFile()), "the game does not start, because it has no " + FILE)
                    .help("copy it from the game's download, or install an event table")
                    .repair("reads the rest"));
        }
        checkNoneIn(game.game(), diagnostics);
    }

    private static void checkNoneIn(Path folder, Diagnostics diagnostics) throws FileFailure {
        Path stray = GameFiles.locate(folder, EventFile.NAME);
        if (Files.isRegularFile(stray)) {
            diagnostics.add(ListCodes.MISPLACED_EVENTS
                    .at(Span.wholeFile(stray), "the game never opens this " + EventFile.NAME)
                    .note("all its scenarios share " + FILE)
                    .help("to use these events for all of them, import the file and install the result; then"
                            + " delete it"));
        }
    }

    public void check(Scenario scenario, Path folder, Diagnostics diagnostics) throws FileFailure {
        checkNoneIn(folder, diagnostics);
        eventlessStart(scenario)
                .ifPresent(message -> diagnostics.add(ListCodes.EVENTLESS_START
                        .at(scenario.getBegins(), GAME_DATE__YEAR, message)
                        .help(EARLIER_YEAR)));
        if (mendedFor(scenario).isPresent()) {
            Side renamed = scenario.getUnion().getLabel().equalsIgnoreCase(Faction.UNION.title())
                    ? scenario.getRebel()
                    : scenario.getUnion();
            diagnostics.add(ListCodes.RENAMED_SIDE
                    .at(
                            renamed,
                            SIDE__LABEL,
                            "the game can stop on this scenario, because " + FILE + " calls the sides by other names")
                    .note("the game loses or mistakes its events, and stops at the title screen on a name that it"
                            + " lacks")
                    .help("in that file, write 1 and 2 for the sides after 'favors =' and 'for ='")
                    .repair("keeps the name, and install writes 1 and 2"));
        }
    }

    /** Those of the scenario that the game starts with, which the file must use; the usual ones if it is unreadable. */
    private static SideNames firstNames(ScenarioFolders game) throws FileFailure {
        Diagnostics flaws = new Diagnostics();
        Optional<ScenarioList> list = ScenarioList.read(game.listFile(), Optional.empty(), flaws);
        for (Path file : list.isPresent() ? game.listedSets(list.get()).get(0) : List.<Path>of()) {
            if (GameFile.of(file).equals(Optional.of(GameFile.INI))) {
                return TextFiles.readLegacy(file, flaws)
                        .map(bytes -> GameText.decode(file, bytes, Optional.empty(), flaws))
                        .flatMap(text -> ValueStream.read(text, IniLayout::read, flaws))
                        .map(SideNames::of)
                        .orElse(SideNames.USUAL);
            }
        }
        return SideNames.USUAL;
    }
}
