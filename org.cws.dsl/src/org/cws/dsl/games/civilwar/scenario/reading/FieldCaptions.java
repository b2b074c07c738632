package org.cws.dsl.games.civilwar.scenario.reading;

import java.util.List;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.games.civilwar.folder.ScenarioList;
import org.cws.dsl.games.civilwar.scenario.layout.CfgLayout;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.layout.IniLayout;
import org.cws.dsl.games.civilwar.scenario.layout.RecordLayouts;
import org.cws.dsl.games.civilwar.scenario.layout.ValueStream;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.text.SourceText;

/** Names the values of one data file as the game would take them, even if it is broken further on. */
public final class FieldCaptions {
    private FieldCaptions() {}

    public static List<FieldCaption> in(SourceText file) {
        if (TuningSchema.isFile(file.path())) {
            return TuningReader.captions(file);
        } else if (ScenarioList.isList(file.path())) {
            return ValueStream.captions(file, in -> ScenarioList.listings(in, file));
        }
        return GameFile.of(file.path())
                .filter(kind -> GameFile.isStandard(file.path()) || GameFile.isAlternate(file.path()))
                .map(kind -> ValueStream.captions(file, layoutOf(kind, file)))
                .orElse(List.of());
    }

    private static ValueStream.FileLayout<?> layoutOf(GameFile kind, SourceText file) {

        return switch (kind) {
            case INI -> IniLayout::read;
            case GRD -> RecordLayouts::cities;
            case DAT -> RecordLayouts::rosters;
            case CFG -> in -> CfgLayout.read(in, IniLayout.blank(file.span(0, 0)));
        };
    }
}
