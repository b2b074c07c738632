package org.cws.dsl.games.civilwar.scenario.reading;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.folder.ScenarioList;
import org.cws.dsl.games.civilwar.folder.TuningLayers;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.TextFiles;

/** Reads a TUNING.DAT that is no single scenario's, such as the shared one when it is named alone. */
public final class LoneTuningReader implements LegacyReader<Tuning> {
    @Override
    public String describe() {
        return "a TUNING.DAT";
    }

    @Override
    public boolean accepts(Path file) {
        return TuningSchema.isFile(file);
    }

    /** In a game's folder of scenarios, each of those reads the file. */
    @Override
    public List<Path> pick(List<Path> folderEntries) {
        return folderEntries.stream().anyMatch(ScenarioList::isList)
                ? List.of()
                : folderEntries.stream().filter(this::accepts).toList();
    }

    @Override
    public List<List<Path>> group(List<Path> files) throws FileFailure {
        List<List<Path>> sets = new ArrayList<>();
        for (Path file : files) {
            if (!TuningLayers.isBesideAScenario(file)) {
                sets.add(List.of(file));
            }
        }
        return sets;
    }

    @Override
    public Optional<Tuning> read(List<Path> files, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure {
        return TextFiles.readLegacy(files.get(0), diagnostics)
                .map(bytes ->
                        Tunings.neededOver(TuningReader.read(files.get(0), bytes, diagnostics), Tunings.builtIn()));
    }
}
