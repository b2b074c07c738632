package org.cws.dsl.games.civilwar.scenario.reading;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.folder.LetterCase;
import org.cws.dsl.games.civilwar.folder.ListRules;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.folder.ScenarioList;
import org.cws.dsl.games.civilwar.folder.SharedEvents;
import org.cws.dsl.games.civilwar.folder.SisterGames;
import org.cws.dsl.games.civilwar.folder.TuningLayers;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.layout.CfgLayout;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.layout.GameText;
import org.cws.dsl.games.civilwar.scenario.layout.IniLayout;
import org.cws.dsl.games.civilwar.scenario.layout.RecordLayouts;
import org.cws.dsl.games.civilwar.scenario.layout.ValueStream;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;

/** Reads the data files of Civil War Strategy. */
public final class ScenarioReader implements LegacyReader<Scenario> {
    @Override
    public String describe() {
        return "a Civil War Strategy folder or its data files";
    }

    @Override
    public boolean accepts(Path file) {
        return GameFile.of(file).isPresent() || ScenarioList.isList(file);
    }

    /** The list of version 1.7 stands for all that it names. */
    @Override
    public List<Path> filesIn(Path folder) throws FileFailure {
        SisterGames.refuse(folder);
        Optional<ScenarioFolders> whole = ScenarioFolders.at(folder);
        if (whole.isEmpty()) {
            whole = ScenarioFolders.holding(folder.resolve(ScenarioList.FILE_NAME));
        }
        if (whole.isPresent()) {
            return List.of(whole.get().listFile());
        }
        Optional<ScenarioFolders> around = ScenarioFolders.holding(folder);
        return around.isPresent() && !ScenarioFolders.ownFiles(folder).isEmpty()
                ? around.get().filesOf(folder)
                : LegacyReader.super.filesIn(folder);
    }

    @Override
    public List<Path> pick(List<Path> folderEntries) {
        List<Path> standard =
                folderEntries.stream().filter(GameFile::isStandard).toList();
        boolean hasMap = standard.stream().anyMatch(file -> GameFile.of(file).orElseThrow() != GameFile.CFG);
        return hasMap
                ? standard
                : Stream.concat(folderEntries.stream().filter(GameFile::isAlternate), standard.stream())
                        .toList();
    }

    @Override
    public List<List<Path>> group(List<Path> files) throws FileFailure {
        List<List<Path>> sets = new ArrayList<>(setsOf(TuningLayers.withoutTuning(
                files.stream().filter(file -> !ScenarioList.isList(file)).toList())));
        for (Path file : files.stream().filter(ScenarioList::isList).toList()) {
            ScenarioFolders game = gameOfList(file);
            Optional<ScenarioList> list = ScenarioList.read(file, Optional.empty(), new Diagnostics());
            sets.addAll(list.isPresent() ? game.listedSets(list.get()) : List.of(List.of(file)));
        }
        return sets;
    }

    @Override
    public Optional<Heading> heading(List<Path> files, Optional<Charset> encoding) throws FileFailure {
        Path folder = files.get(0).getParent();
        Optional<ScenarioFolders> game = ScenarioFolders.holding(folder);
        if (game.isEmpty()) {
            return Optional.empty();
        }
        String name = folder.getFileName().toString();
        return Optional.of(new Heading(
                name,
                ScenarioList.read(game.get().listFile(), encoding, new Diagnostics())
                        .flatMap(list -> list.find(name))
                        .map(listing -> listing.title().value())));
    }

    @Override
    public Path gameOf(List<Path> files) throws FileFailure {
        Path first = files.get(0);
        return ScenarioFolders.holding(ScenarioList.isList(first) ? first : first.getParent())
                .map(ScenarioFolders::game)
                .orElse(first.getParent());
    }

    @Override
    public boolean isShared(Member statement) {
        return CfgLayout.MEMBERS.contains(statement);
    }

    private static ScenarioFolders gameOfList(Path file) throws FileFailure {
        return ScenarioFolders.holding(file)
                .orElseThrow(() -> new FileFailure("cannot read " + file + ": the game has it in its folder "
                        + ScenarioFolders.SCENARIOS + ", beside those that it names"));
    }

    /** One file of each kind makes a set, wherever they lie; more are told apart by folder and by name. */
    private static List<List<Path>> setsOf(List<Path> files) {
        boolean oneOfEach = files.stream().map(GameFile::of).distinct().count() == files.size();
        return List.copyOf(MoreLists.grouped(
                        files, file -> oneOfEach ? List.of() : List.of(file.getParent(), GameFile.isAlternate(file)))
                .values());
    }

    @Override
    public Optional<Scenario> read(List<Path> files, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure {
        for (Path file : files.stream().filter(ScenarioList::isList).toList()) {
            Optional<ScenarioList> list = ScenarioList.read(file, encoding, diagnostics);
            if (list.isPresent()) {
                new ListRules(gameOfList(file), list.get(), diagnostics).check();
            }
        }
        List<Path> data = files.stream()
                .filter(file -> !ScenarioList.isList(file) && !TuningSchema.isFile(file))
                .toList();
        if (data.isEmpty()) {
            return Optional.empty();
        }
        Diagnostics found = new Diagnostics();
        Optional<Scenario> scenario = readData(data, encoding, found);
        Optional<ScenarioFolders> game = ScenarioFolders.holding(data.get(0).getParent());
        // Only the DOS game needs CR LF.
        found.list().stream()
                .filter(flaw -> game.isEmpty() || flaw.code() != ScenarioCodes.LF_LINE_ENDS)
                .forEach(diagnostics::add);
        if (game.isPresent()) {
            new LetterCase(game.get()).check(data.get(0).getParent(), diagnostics);
        }
        if (game.isPresent() && scenario.isPresent()) {
            new SharedEvents(game.get()).check(scenario.get(), data.get(0).getParent(), diagnostics);
        }
        Tuning tuning = TuningReader.read(TuningLayers.of(data.get(0).getParent()), diagnostics);
        scenario.ifPresent(read -> read.setTuning(tuning));
        return scenario;
    }

    private static Optional<Scenario> readData(List<Path> files, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure {
        Map<GameFile, SourceText> texts = new EnumMap<>(GameFile.class);
        Optional<Map<GameFile, Path>> paths = PartnerFiles.complete(files, diagnostics);
        for (Map.Entry<GameFile, Path> file : paths.orElse(Map.of()).entrySet()) {
            TextFiles.readLegacy(file.getValue(), diagnostics)
                    .ifPresent(bytes ->
                            texts.put(file.getKey(), GameText.decode(file.getValue(), bytes, encoding, diagnostics)));
        }
        if (paths.isEmpty() || texts.size() < paths.get().size()) {
            return Optional.empty();
        }
        Optional<Scenario> ini = ValueStream.read(texts.get(GameFile.INI), IniLayout::read, diagnostics);
        Optional<CityMap> map = ValueStream.read(texts.get(GameFile.GRD), RecordLayouts::cities, diagnostics);
        Optional<List<List<Commander>>> rosters =
                ValueStream.read(texts.get(GameFile.DAT), RecordLayouts::rosters, diagnostics);
        Scenario scenario = ini.orElseGet(() -> IniLayout.blank(Span.NOWHERE));
        Optional<Scenario> cfg = texts.containsKey(GameFile.CFG)
                ? ValueStream.read(texts.get(GameFile.CFG), in -> CfgLayout.read(in, scenario), diagnostics)
                : ini;
        if (ini.isEmpty() || map.isEmpty() || rosters.isEmpty() || cfg.isEmpty()) {
            return Optional.empty();
        }
        scenario.setMap(map.get());
        CityReferences.linkSides(scenario);
        scenario.sides()
                .forEach(side ->
                        addCommanders(side, rosters.get().get(Faction.of(side).ordinal())));
        return ini;
    }

    /** The n-th army gets the n-th commander. */
    private static void addCommanders(Side side, List<Commander> roster) {
        side.getCommanders().addAll(roster);
        for (int i = 0; i < Math.min(side.getArmies().size(), roster.size()); i++) {
            side.getArmies().get(i).setCommander(roster.get(i));
            side.getArmies().get(i).setRawCommander(null);
        }
    }
}
