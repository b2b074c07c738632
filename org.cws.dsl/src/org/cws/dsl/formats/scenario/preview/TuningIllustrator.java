package org.cws.dsl.formats.scenario.preview;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.scenario.model.Tuning;
import org.cws.dsl.formats.scenario.source.TuningStatements;
import org.cws.dsl.tools.draw.Illustrator;
import org.cws.dsl.tools.draw.Panel;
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
