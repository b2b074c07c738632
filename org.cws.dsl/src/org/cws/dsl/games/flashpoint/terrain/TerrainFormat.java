package org.cws.dsl.games.flashpoint.terrain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.audit.MapAuditor;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.files.QgisStyles;
import org.cws.dsl.games.flashpoint.terrain.files.TerrainReader;
import org.cws.dsl.games.flashpoint.terrain.files.WorkbookGenerator;
import org.cws.dsl.games.flashpoint.terrain.preview.TerrainIllustrator;
import org.cws.dsl.games.flashpoint.terrain.rules.CapacityRules;
import org.cws.dsl.games.flashpoint.terrain.rules.ColourRules;
import org.cws.dsl.games.flashpoint.terrain.rules.LayoutRules;
import org.cws.dsl.games.flashpoint.terrain.rules.RowRules;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.source.TerrainPrinter;
import org.cws.dsl.games.flashpoint.terrain.source.TerrainResolver;
import org.cws.dsl.games.flashpoint.terrain.table.TerrainTable;
import org.cws.dsl.games.flashpoint.terrain.table.WorkbookTexts;
import org.cws.dsl.io.Csv;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.spi.BitmapAuditor;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.TargetGame;
import org.cws.dsl.tree.Node;

/** Map data types for Flashpoint Campaigns. */
public final class TerrainFormat extends GameFormat<TerrainSet> {
    public TerrainFormat() {
        super(TerrainSchema.TERRAIN, TerrainSet.class, TerrainCodes.ALL);
    }

    @Override
    public Optional<TerrainSet> compile(CompilationUnit unit, Diagnostics diagnostics) {
        TerrainSet terrain = new TerrainResolver(unit.complete(), diagnostics).resolve();
        validate(terrain, diagnostics);
        return Optional.of(terrain);
    }

    @Override
    public void validate(TerrainSet terrain, Diagnostics diagnostics) {
        ModelBinding.validate(TerrainSchema.ELEVATIONS, terrain.getElevations(), diagnostics);
        if (new CapacityRules(diagnostics).check(terrain)) {
            new ColourRules(terrain, diagnostics).check();
            new RowRules(terrain, diagnostics).check();
            new LayoutRules(terrain, diagnostics).check();
        }
    }

    @Override
    public List<OutputFile> generate(TerrainSet terrain) {
        String file = terrain.getFile();
        List<List<Cell>> table = TerrainTable.of(terrain);
        List<OutputFile> files = new ArrayList<>();
        files.add(workbook(terrain, table));
        files.add(Csv.file(
                file.substring(0, file.length() - WorkbookTexts.EXTENSION.length()) + ".csv",
                table.stream()
                        .map(row -> row.stream()
                                .<Object>map(cell -> cell instanceof Cell.Numeric number ? number.value() : cell.text())
                                .toList())
                        .toList()));
        files.addAll(new QgisStyles(terrain).files());
        return files;
    }

    @Override
    public Node print(TerrainSet terrain, String name) {
        return new TerrainPrinter(terrain).print(name);
    }

    /** The scanner reads only the workbook. */
    @Override
    public Optional<InstallRules<TerrainSet>> installRules() {
        return Optional.of(new InstallRules<>() {
            @Override
            public InstallChanges delivery(Compiled<TerrainSet> terrain, TargetGame game) {
                return InstallChanges.of(
                        List.of(workbook(terrain.definition(), TerrainTable.of(terrain.definition()))));
            }

            @Override
            public String byHand(Compiled<TerrainSet> terrain) {
                return InstallRules.byHand(List.of(terrain.definition().getFile()));
            }
        });
    }

    private static OutputFile workbook(TerrainSet terrain, List<List<Cell>> table) {
        return new OutputFile(terrain.getFile(), WorkbookGenerator.write(terrain, table));
    }

    @Override
    public CompletionProvider completions() {
        return new TerrainCompletions();
    }

    @Override
    public HoverProvider<TerrainSet> hovers() {
        return new TerrainHovers();
    }

    @Override
    public Illustrator<TerrainSet> illustrator() {
        return new TerrainIllustrator();
    }

    @Override
    public Optional<Function<Path, BitmapAuditor<TerrainSet>>> auditor() {
        return Optional.of(MapAuditor::new);
    }

    @Override
    public Optional<LegacyReader<TerrainSet>> reader() {
        return Optional.of(new TerrainReader());
    }

    @Override
    public Node printExplicit(TerrainSet terrain, String name) {
        return new TerrainPrinter(terrain).printExplicit(name);
    }
}
