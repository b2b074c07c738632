package org.cws.dsl.formats.pdt;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.pdt.files.PdtReader;
import org.cws.dsl.formats.pdt.files.TableInstall;
import org.cws.dsl.formats.pdt.files.TableWriter;
import org.cws.dsl.formats.pdt.model.ParameterTable;
import org.cws.dsl.formats.pdt.preview.TableIllustrator;
import org.cws.dsl.formats.pdt.rules.TableRules;
import org.cws.dsl.formats.pdt.rules.TurnLengthRule;
import org.cws.dsl.formats.pdt.schema.PdtCodes;
import org.cws.dsl.formats.pdt.schema.PdtSchema;
import org.cws.dsl.formats.pdt.source.GameSelection;
import org.cws.dsl.formats.pdt.source.TableDescriber;
import org.cws.dsl.formats.pdt.source.TableResolver;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tools.GameFormat;
import org.cws.dsl.tools.InstallRules;
import org.cws.dsl.tools.assist.CompletionProvider;
import org.cws.dsl.tools.assist.HoverProvider;
import org.cws.dsl.tools.assist.LegacyFileProvider;
import org.cws.dsl.tools.draw.Illustrator;
import org.cws.dsl.tree.Node;

/** Parameter tables for the Battleground games. */
public final class PdtFormat implements GameFormat<ParameterTable> {
    @Override
    public Section schema() {
        return PdtSchema.PDT;
    }

    @Override
    public Catalog codes() {
        return PdtCodes.ALL;
    }

    @Override
    public Optional<ParameterTable> compile(CompilationUnit unit, Diagnostics diagnostics) {
        Node forItsGame = unit.completion().apply(GameSelection.select(unit.merged(), diagnostics));
        ParameterTable table = new TableResolver(forItsGame, diagnostics).resolve();
        check(table, diagnostics);
        GameSelection.checkBody(unit.written(), table, diagnostics);
        TurnLengthRule.check(unit.layers(), diagnostics);
        return Optional.of(table);
    }

    @Override
    public void check(ParameterTable table, Diagnostics diagnostics) {
        TableRules.check(table, diagnostics);
    }

    @Override
    public List<OutputFile> write(ParameterTable table) {
        return List.of(new TableWriter(table).file());
    }

    @Override
    public Node describe(ParameterTable table, String name) {
        return new TableDescriber(table).describe(name);
    }

    @Override
    public Optional<InstallRules<ParameterTable>> installRules() {
        return Optional.of(new TableInstall());
    }

    @Override
    public CompletionProvider completions() {
        return new TableCompletions();
    }

    @Override
    public HoverProvider<ParameterTable> hovers() {
        return new TableHovers();
    }

    @Override
    public LegacyFileProvider<ParameterTable> legacyFiles() {
        return new TableLegacyFiles();
    }

    @Override
    public Illustrator<ParameterTable> illustrator() {
        return new TableIllustrator();
    }

    @Override
    public Node spellOut(ParameterTable table, String name) {
        return describe(table.asStored(), name);
    }

    @Override
    public Node inFull(ParameterTable table, String name) {
        return describe(table, name);
    }

    @Override
    public Optional<LegacyReader<ParameterTable>> reader() {
        return Optional.of(new PdtReader());
    }
}
