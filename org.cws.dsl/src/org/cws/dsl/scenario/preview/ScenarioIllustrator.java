package org.cws.dsl.scenario.preview;

import java.util.Comparator;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.draw.Figures;
import org.cws.dsl.draw.Illustrator;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Sketch;
import org.cws.dsl.scenario.model.City;
import org.cws.dsl.scenario.model.CityMap;
import org.cws.dsl.scenario.model.Commander;
import org.cws.dsl.scenario.model.Faction;
import org.cws.dsl.scenario.model.Scenario;
import org.cws.dsl.scenario.model.Side;
import org.cws.dsl.scenario.schema.MapSchema;
import org.cws.dsl.scenario.schema.ScenarioSchema;
import org.cws.dsl.scenario.source.MapResolver;
import org.cws.dsl.scenario.source.ScenarioResolver;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** The panels of a scenario, and of a map or a roster on its own. */
public final class ScenarioIllustrator implements Illustrator<Scenario> {
    private static final int RICHEST = 6;
    private static final double BEST_RATING = 10;

    @Override
    public List<Panel> panels(Scenario scenario, Context context) {
        List<Opening> sides = scenario.sides().stream()
                .map(side -> new Opening(scenario, side))
                .toList();
        boolean dated = scenario.values().get(ScenarioSchema.BEGINS).known();
        return List.of(
                new MapPanel(scenario.map(), sides, context)
                        .panel(dated ? BalancePanel.date(scenario, scenario.begins()) : "Map"),
                new BalancePanel(scenario, sides).panel(),
                ForcesPanel.of(sides.get(0)),
                ForcesPanel.of(sides.get(1)),
                cities(scenario.map(), scenario.sides()));
    }

    @Override
    public List<Panel> partPanels(Node merged, Context context) {
        if (merged.member() == MapSchema.MAP) {
            CityMap map = new MapResolver(merged, new Diagnostics()).map();
            return List.of(new MapPanel(map, List.of(), context).panel("Map"), cities(map, List.of()));
        }
        Sketch sketch = new Sketch(Picture.NARROW);
        for (Commander commander : ScenarioResolver.commanders(merged, new Diagnostics())) {
            sketch.bar(
                    commander.label().value(),
                    "",
                    Figures.whole(commander.rating()),
                    commander.rating() / BEST_RATING,
                    Symbols.NEUTRAL,
                    commander.name().origin());
        }
        return List.of(new Panel("Ratings", sketch.picture(), "New armies take the free commanders in this order."));
    }

    private static Panel cities(CityMap map, List<Side> sides) {
        Sketch sketch = new Sketch(Picture.NARROW);
        List<City> richest = map.cities().stream()
                .sorted(Comparator.comparingInt(City::income).reversed())
                .limit(RICHEST)
                .toList();
        for (City city : richest) {
            sketch.bar(
                    city.label().value(),
                    MapPanel.owner(city.owner(), sides),
                    Figures.whole(city.income()),
                    city.income() / Math.max(1.0, richest.get(0).income()),
                    Symbols.colour(city.owner()),
                    city.values().get(MapSchema.INCOME).origin());
        }
        sketch.strip(6);
        for (int owner : sides.isEmpty() ? List.of(Faction.UNION.number(), Faction.REBEL.number(), 0) : List.of(0)) {
            List<City> owned =
                    map.cities().stream().filter(city -> city.owner() == owner).toList();
            sketch.fact(
                    MapPanel.owner(owner, sides) + " in all",
                    Wording.count(owned.size(), "city", "cities") + ", income "
                            + Figures.whole(
                                    owned.stream().mapToLong(City::income).sum()),
                    map.origin());
        }
        return new Panel("Richest cities", sketch.picture());
    }
}
