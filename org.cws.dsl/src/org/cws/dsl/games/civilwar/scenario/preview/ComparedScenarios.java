package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.spi.Versions;

/** The panels that compare two scenarios: the later map with the changes marked, and both openings. */
final class ComparedScenarios {
    private ComparedScenarios() {}

    /** Each list is a scenario's own panels, which begin with its map and its balance. */
    static List<Panel> panels(Versions<Scenario> versions, List<Panel> earlier, List<Panel> later) {
        ChangeMarks marks = new ChangeMarks(
                new MapChanges(versions.statements()),
                Projection.of(versions.after().getMap().getCities()));
        List<Panel> panels = new ArrayList<>(List.of(marks.on(later.get(0)), marks.list()));
        panels.addAll(versions.sideBySide(earlier.get(1), later.get(1)));
        return panels;
    }
}
