package org.cws.dsl.formats.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.terrain.files.QgisStyles;
import org.cws.dsl.formats.terrain.files.TerrainReader;
import org.cws.dsl.formats.terrain.files.WorkbookWriter;
import org.cws.dsl.formats.terrain.model.Cell;
import org.cws.dsl.formats.terrain.model.Terrain;
import org.cws.dsl.formats.terrain.preview.TerrainIllustrator;
import org.cws.dsl.formats.terrain.rules.CapacityRules;
import org.cws.dsl.formats.terrain.rules.ColourRules;
import org.cws.dsl.formats.terrain.rules.LayoutRules;
import org.cws.dsl.formats.terrain.rules.RowRules;
import org.cws.dsl.formats.terrain.schema.TerrainCodes;
import org.cws.dsl.formats.terrain.schema.TerrainSchema;
import org.cws.dsl.formats.terrain.source.TerrainDescriber;
import org.cws.dsl.formats.terrain.source.TerrainResolver;
import org.cws.dsl.io.Csv;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tools.Delivery;
import org.cws.dsl.tools.GameFormat;
import org.cws.dsl.tools.InstallRules;
import org.cws.dsl.tools.TargetGame;
import org.cws.dsl.tools.assist.CompletionProvider;
import org.cws.dsl.tools.assist.HoverProvider;
import org.cws.dsl.tools.draw.Illustrator;
import org.cws.dsl.tree.Node;

/** Map data types for Flashpoint Campaigns. */
public final class TerrainFormat implements GameFormat<Terrain> {
    @Override
    public Section schema() {
        return TerrainSchema.TERRAIN;
    }

    @Override
    public Catalog codes() {
        return TerrainCodes.ALL;
    }

    @Override
    public Optional<Terrain> compile(CompilationUnit unit, Diagnostics diagnostics) {
        Terrain terrain = new TerrainResolver(unit.complete(), diagnostics).resolve();
        check(terrain, diagnostics);
        return Optional.of(terrain);
    }

    @Override
    public void check(Terrain terrain, Diagnostics diagnostics) {
        if (new CapacityRules(diagnostics).check(terrain)) {
            new ColourRules(terrain, diagnostics).check();
            new RowRules(terrain, diagnostics).check();
            new LayoutRules(terrain, diagnostics).check();
        }
    }

    @Override
    public List<OutputFile> write(Terrain terrain) {
        String file = terrain.file().value();
        List<List<Cell>> table = terrain.table();
        List<OutputFile> files = new ArrayList<>();
        files.add(workbook(terrain, table));
        files.add(Csv.file(
                file.substring(0, file.length() - Terrain.EXTENSION.length()) + ".csv",
                table.stream()
                        .map(row -> row.stream()
                                .<Object>map(cell -> cell instanceof Cell.Numeric number ? number.value() : cell.text())
                                .toList())
                        .toList()));
        files.addAll(new QgisStyles(terrain).files());
        return files;
    }

    @Override
    public Node describe(Terrain terrain, String name) {
        return new TerrainDescriber(terrain).describe(name);
    }

    /** The scanner reads only the workbook. */
    @Override
    public Optional<InstallRules<Terrain>> installRules() {
        return Optional.of(new InstallRules<>() {
            @Override
            public Delivery delivery(Compiled<Terrain> terrain, TargetGame game) {
                return Delivery.of(List.of(
                        workbook(terrain.definition(), terrain.definition().table())));
            }

            @Override
            public String byHand(Compiled<Terrain> terrain) {
                return InstallRules.byHand(List.of(terrain.definition().file().value()));
            }
        });
    }

    private static OutputFile workbook(Terrain terrain, List<List<Cell>> table) {
        return new OutputFile(terrain.file().value(), WorkbookWriter.write(terrain, table));
    }

    @Override
    public CompletionProvider completions() {
        return new TerrainCompletions();
    }

    @Override
    public HoverProvider<Terrain> hovers() {
        return new TerrainHovers();
    }

    @Override
    public Illustrator<Terrain> illustrator() {
        return new TerrainIllustrator();
    }

    @Override
    public Optional<LegacyReader<Terrain>> reader() {
        return Optional.of(new TerrainReader());
    }

    @Override
    public Node spellOut(Terrain terrain, String name) {
        return new TerrainDescriber(terrain).spellOut(name);
    }
}
