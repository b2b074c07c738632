package org.cws.dsl.games.battleground.table;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.files.PdtReader;
import org.cws.dsl.games.battleground.table.files.TableGenerator;
import org.cws.dsl.games.battleground.table.files.TableInstall;
import org.cws.dsl.games.battleground.table.preview.TableIllustrator;
import org.cws.dsl.games.battleground.table.rules.GameRules;
import org.cws.dsl.games.battleground.table.rules.TableRules;
import org.cws.dsl.games.battleground.table.rules.TurnLengthRule;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.source.GameSelection;
import org.cws.dsl.games.battleground.table.source.TablePrinter;
import org.cws.dsl.games.battleground.table.source.TableResolver;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.tree.Node;

/** Parameter tables for the Battleground games. */
public final class PdtFormat extends GameFormat<ParameterTable> {
    public PdtFormat() {
        super(PdtSchema.PDT, ParameterTable.class, PdtCodes.ALL);
    }

    @Override
    public Optional<ParameterTable> compile(CompilationUnit unit, Diagnostics diagnostics) {
        Node forItsGame = unit.completion().apply(GameSelection.select(unit.merged(), diagnostics));
        ParameterTable table = new TableResolver(forItsGame, diagnostics).resolve();
        TableRules.check(table, diagnostics);
        GameSelection.checkBody(unit.written(), table, diagnostics);
        TurnLengthRule.check(unit.layers(), diagnostics);
        return Optional.of(table);
    }

    @Override
    public void validate(ParameterTable table, Diagnostics diagnostics) {
        if (new GameRules(table, diagnostics).fitsItsGame()) {
            TableRules.check(table, diagnostics);
        }
    }

    @Override
    public List<OutputFile> generate(ParameterTable table) {
        return List.of(new TableGenerator(table).file());
    }

    @Override
    public Node print(ParameterTable table, String name) {
        return new TablePrinter(table).print(name);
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
        return new LegacyFileProvider<>(Optional.of(PdtSchema.CODE_PAGE), PdtReader::captions, TablePlaces::of);
    }

    @Override
    public Illustrator<ParameterTable> illustrator() {
        return new TableIllustrator();
    }

    @Override
    public Node printExplicit(ParameterTable table, String name) {
        return TablePrinter.asStored(table).print(name);
    }

    @Override
    public Node printWithNames(ParameterTable table, String name) {
        return print(table, name);
    }

    @Override
    public Optional<LegacyReader<ParameterTable>> reader() {
        return Optional.of(new PdtReader());
    }
}
