package org.cws.dsl.games.battleground.table.files;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.Games;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.Failure;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.TargetGame;

/** Installs a table. All the games call theirs alike, so the one that is there tells which game it is. */
public final class TableInstall implements InstallRules<ParameterTable> {
    private static final String FILE = PdtSchema.FILE_NAME;

    @Override
    public InstallChanges delivery(Compiled<ParameterTable> table, TargetGame game) {
        return InstallChanges.of(table.files());
    }

    @Override
    public Optional<String> doubt(Compiled<ParameterTable> table, TargetGame game) throws Failure {
        Optional<byte[]> original = game.originals().read(FILE);
        if (original.isEmpty()) {
            return InstallRules.super.doubt(table, game);
        }
        String text = Encodings.decode(original.get(), Optional.empty(), PdtSchema.CODE_PAGE)
                .text();
        Optional<ParameterTable> own = new PdtParser(new RecordCursor(Path.of(FILE), text), new Diagnostics()).parse();
        if (own.isEmpty()) {
            return Optional.of("holds a " + FILE + " that is damaged or of another game");
        }
        ParameterTable mod = table.definition();
        return isOfOneGame(own.get(), mod)
                ? Optional.empty()
                : Optional.of("holds a table for " + own.get().getGame() + ", but " + table.title() + " is for "
                        + mod.getGame());
    }

    /** The file of PTW may look just like that of BGW, so only the version can tell those two apart. */
    private static boolean isOfOneGame(ParameterTable own, ParameterTable mod) {
        return own.getGame() == mod.getGame()
                || own.getGame() == Games.of(mod.getVersion(), mod.getNations().size());
    }
}
