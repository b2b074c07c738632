package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__INCOME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__NAME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__BEGINS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.games.civilwar.battle.Battlefield;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.source.MapResolver;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioResolver;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.Versions;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** The panels of a scenario, and of a map or a roster on its own. */
public final class ScenarioIllustrator implements Illustrator<Scenario> {
    private static final int RICHEST = 6;
    private static final double BEST_RATING = 10;

    @Override
    public List<Panel> panels(Scenario scenario, Context context) {

        boolean dated = Origins.isKnown(scenario, SCENARIO__BEGINS);
        OpeningAttacks attacks = new OpeningAttacks(Battlefield.of(scenario));
        List<Panel> panels = new ArrayList<>(List.of(
                new MapPanel(scenario.getMap(), Optional.of(scenario), attacks, context)
                        .panel(dated ? BalancePanel.date(scenario, scenario.getBegins()) : "Map"),
                new BalancePanel(scenario).panel(),
                ForcesPanel.of(scenario.getUnion()),
                ForcesPanel.of(scenario.getRebel()),
                attacks.panel(),
                cities(scenario.getMap(), scenario.sides())));
        if (Tunings.changesAnything(scenario.getTuning())) {
            panels.add(TuningIllustrator.panel(scenario));
        }
        return panels;
    }

    /** The later map with the changes marked, and both openings. A scenario's own panels begin with those two. */
    @Override
    public List<Panel> comparison(Versions<Scenario> versions, Context context) {
        List<Panel> earlier = panels(versions.before(), Context.NONE);
        List<Panel> later = panels(versions.after(), context);
        Projection projection = Projection.of(versions.after().getMap().getCities());
        ChangeMarks marks = new ChangeMarks(new MapChanges(versions.statements()), projection);
        List<Panel> panels = new ArrayList<>(List.of(marks.on(later.get(0)), marks.list()));
        panels.addAll(versions.sideBySide(earlier.get(1), later.get(1)));
        return panels;
    }

    @Override
    public List<Panel> partPanels(Node merged, Context context) {
        if (merged.member() == MapSchema.MAP) {
            CityMap map = new MapResolver(merged, new Diagnostics()).map();
            return List.of(
                    new MapPanel(map, Optional.empty(), new OpeningAttacks(Optional.empty()), context).panel("Map"),
                    cities(map, List.of()));
        }
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        for (Commander commander : ScenarioResolver.commanders(merged, new Diagnostics())) {
            sketch.bar(
                    commander.getLabel(),
                    "",
                    NumberLabels.whole(commander.getRating()),
                    commander.getRating() / BEST_RATING,
                    MapSymbols.NEUTRAL,
                    Origins.of(commander, COMMANDER__NAME));
        }
        return List.of(new Panel("Ratings", sketch.picture(), "New armies take the free commanders in this order."));
    }

    private static Panel cities(CityMap map, List<Side> sides) {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        List<City> richest = map.getCities().stream()
                .sorted(Comparator.comparingInt(City::getIncome).reversed())
                .limit(RICHEST)
                .toList();
        for (City city : richest) {
            sketch.bar(
                    city.getLabel(),
                    MapPanel.owner(city.getOwner(), sides),
                    NumberLabels.whole(city.getIncome()),
                    city.getIncome() / Math.max(1.0, richest.get(0).getIncome()),
                    MapSymbols.colour(city.getOwner()),
                    Origins.of(city, CITY__INCOME));
        }
        sketch.strip(6);
        for (int owner : sides.isEmpty() ? List.of(Faction.UNION.number(), Faction.REBEL.number(), 0) : List.of(0)) {
            List<City> owned = map.getCities().stream()
                    .filter(city -> city.getOwner() == owner)
                    .toList();
            sketch.fact(
                    MapPanel.owner(owner, sides) + " in all",
                    Wording.count(owned.size(), "city", "cities") + ", income "
                            + NumberLabels.whole(Cities.income(owned)),
                    Origins.of(map));
        }
        return new Panel("Richest cities", sketch.picture());
    }
}
