package org.cws.dsl.games.flashpoint.terrain.files;

import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.table.TerrainTable;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.UnreadableTable;
import org.cws.dsl.text.Span;

/** Reads a map data types workbook, as .xls, .xlsx or CSV. */
public final class TerrainReader implements LegacyReader<TerrainSet> {
    /** Of twins, the first is read. */
    private static final List<String> EXTENSIONS = List.of("xls", "xlsx", "csv");

    static boolean hasUsualName(Path file) {
        return FileNames.folded(FileNames.stem(file)).startsWith("MAPDATATYPES");
    }

    @Override
    public String describe() {
        return "a map data types workbook (.xls, .xlsx or .csv)";
    }

    @Override
    public boolean assumesGamesCodePage() {
        return false;
    }

    @Override
    public boolean accepts(Path file) {
        return rank(file) < EXTENSIONS.size();
    }

    private static int rank(Path file) {
        return (int) EXTENSIONS.stream()
                .takeWhile(extension -> !FileNames.hasExtension(file, extension))
                .count();
    }

    /** A folder may hold any other tables, and the lock files of a spreadsheet that is open. */
    @Override
    public List<Path> pick(List<Path> folderEntries) {
        return folderEntries.stream()
                .filter(file -> accepts(file)
                        && !FileNames.stem(file).startsWith("~$")
                        && !FileNames.stem(file).startsWith("."))
                .filter(file -> hasUsualName(file) && !FileNames.hasExtension(file, "csv") || holdsTable(file))
                .toList();
    }

    private static boolean holdsTable(Path file) {
        try {
            return HeaderRow.find(TableFile.read(file, Optional.empty(), new Diagnostics())
                            .sheet()
                            .rows())
                    .filter(header -> header.missing().size() <= 2)
                    .isPresent();
        } catch (FileFailure | UnreadableTable unreadable) {
            return hasUsualName(file);
        }
    }

    @Override
    public List<List<Path>> group(List<Path> files) {
        Multimap<List<Object>, Path> twins =
                Multimaps.index(files, file -> Arrays.asList(file.getParent(), FileNames.stem(file)));
        return twins.asMap().values().stream()
                .map(set -> set.stream()
                        .sorted(Comparator.comparing(TerrainReader::rank))
                        .toList())
                .toList();
    }

    @Override
    public Optional<TerrainSet> read(List<Path> files, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure {
        Diagnostics found = new Diagnostics();
        Optional<TerrainSet> terrain = read(files.get(0), encoding, found)
                .filter(read -> found.list().stream().noneMatch(flaw -> flaw.code() == SavingCodes.TWO_WAY_CELL));
        diagnostics.addAll(found.list());
        for (Path twin : files.subList(1, terrain.isPresent() ? files.size() : 1)) {
            if (!read(twin, encoding, new Diagnostics())
                    .map(TerrainReader::texts)
                    .equals(terrain.map(TerrainReader::texts))) {
                diagnostics.add(TerrainCodes.TWINS_DIFFER
                        .at(
                                Span.wholeFile(twin),
                                twin.getFileName() + " differs from "
                                        + files.get(0).getFileName() + ", and is not read")
                        .help("to read it instead, name it alone"));
            }
        }
        return terrain;
    }

    private static Optional<TerrainSet> read(Path file, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure {
        try {
            return new TerrainSheetReader(file, TableFile.read(file, encoding, diagnostics), diagnostics).read();
        } catch (UnreadableTable refusal) {
            diagnostics.add(refusal.about(file));
            return Optional.empty();
        }
    }

    private static List<String> texts(TerrainSet terrain) {
        return TerrainTable.of(terrain).stream()
                .flatMap(List::stream)
                .map(Cell::text)
                .toList();
    }
}
