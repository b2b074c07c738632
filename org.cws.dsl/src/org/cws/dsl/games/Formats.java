package org.cws.dsl.games;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Language;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.games.battleground.supply.SupplyFormat;
import org.cws.dsl.games.battleground.table.PdtFormat;
import org.cws.dsl.games.civilwar.events.EventsFormat;
import org.cws.dsl.games.civilwar.folder.ListCodes;
import org.cws.dsl.games.civilwar.scenario.ScenarioFormat;
import org.cws.dsl.games.civilwar.scenario.TuningFormat;
import org.cws.dsl.games.flashpoint.terrain.TerrainFormat;
import org.cws.dsl.install.InstallCodes;
import org.cws.dsl.schema.Section;
import org.cws.dsl.sheet.SheetCodes;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.Starter;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.tree.Member;

/** The one place where formats are registered. */
public final class Formats {
    public static final ScenarioFormat SCENARIO = new ScenarioFormat();

    public static final List<GameFormat<?>> ALL = List.of(
            SCENARIO, new TuningFormat(), new EventsFormat(), new PdtFormat(), new SupplyFormat(), new TerrainFormat());

    public static final Language LANGUAGE = new Language(ALL, List.of(InstallCodes.ALL, ListCodes.ALL, SheetCodes.ALL));
    public static final Section SOURCE = LANGUAGE.source();
    public static final SourceParser PARSER = LANGUAGE.parser();
    public static final LegacyData LEGACY = new LegacyData(LANGUAGE);

    private Formats() {}

    /** The format that a kind of declaration belongs to. */
    public static GameFormat<?> of(Member declaration) {
        return GameFormat.of(LANGUAGE.formatOf(declaration));
    }

    /** The format whose definitions begin with a keyword, such as "scenario". */
    public static Optional<GameFormat<?>> named(String keyword) {
        return ALL.stream()
                .filter(format -> format.schema().keyword().equals(keyword))
                .findFirst();
    }

    public static List<Starter> starters() {
        return ALL.stream().flatMap(format -> format.starters().stream()).toList();
    }
}
