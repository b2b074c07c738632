package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.source.TuningStatements;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.tree.Node;

/** The panel of a tuning on its own. */
public final class TuningIllustrator implements Illustrator<Tuning> {
    @Override
    public List<Panel> panels(Tuning tuning, Context context) {
        return List.of(TuningPanel.of(tuning));
    }

    @Override
    public List<Panel> partPanels(Node merged, Context context) {
        return panels(TuningStatements.resolve(merged, new Diagnostics()), context);
    }
}
