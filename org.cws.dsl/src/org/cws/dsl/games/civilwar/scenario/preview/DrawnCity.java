package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__NAME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__X;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__Y;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CAPITAL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;

/**
 * A city with all that the map shows at it.
 *
 * @param at its place in the picture
 */
record DrawnCity(City city, Point at, boolean capital, List<Diagnostic> problems) {

    double radius() {
        return MapSymbols.radius(city.getIncome(), city.getFort(), capital);
    }

    /** How far from its centre it answers the mouse. */
    double reach() {
        return radius() + 3;
    }

    String name() {
        return city.getName();
    }

    String label() {
        return city.getLabel();
    }

    boolean is(City place) {
        return place == city;
    }

    /** Singles it out. */
    List<Shape> ring() {
        return List.of(new Shape.Circle(at, radius() + 3, Mark.SINGLED_OUT));
    }

    Optional<Severity> worst() {
        return problems.stream().map(Diagnostic::severity).min(Comparator.naturalOrder());
    }

    Point badge() {
        return at.plus(-radius() - 2, -radius() - 2);
    }

    /** The errors and warnings about a city: those in any statement of it, and those about who or what is there. */
    static List<Diagnostic> problemsOf(City city, List<Side> sides, Illustrator.Context context) {
        List<Span> places = new ArrayList<>(List.of(
                Origins.of(city, CITY__NAME),
                Origins.of(city, CITY__LABEL),
                Origins.of(city.getAt(), POSITION__X),
                Origins.of(city.getAt(), POSITION__Y)));
        Stream.of(MapSchema.OWNER, MapSchema.INCOME, MapSchema.PORT, MapSchema.FORT)
                .forEach(property -> places.add(property.of(city).origin()));
        city.getLinks().forEach(link -> places.add(CityReferences.originOf(link)));
        for (Side side : sides) {
            Stream.concat(side.getArmies().stream(), Stream.of(side.getFleet()))
                    .filter(force -> force.getCity() == city)
                    .forEach(force -> places.add(CityReferences.originOf(force)));
            if (side.getCapital() == city) {
                places.add(Origins.of(side, SIDE__CAPITAL));
            }
        }
        context.contributors()
                .forEach(declaration -> declaration.forEach(node -> {
                    if (node.member() == MapSchema.CITY && node.nameText().equals(city.getName())) {
                        places.add(node.places().whole());
                    }
                }));
        return context.problems().stream()
                .filter(problem -> problem.span().length() > 0
                        && places.stream().anyMatch(place -> place.contains(problem.span())))
                .toList();
    }

    String tip(String ownerLabel) {
        List<String> facts = new ArrayList<>(List.of(ownerLabel, "income " + city.getIncome()));
        if (capital) {
            facts.add("capital");
        }
        if (city.takesShips()) {
            facts.add("port");
        } else if (city.getPort() == MapSchema.COLOURED_ONLY) {
            facts.add("named in a port's colour, but takes no ships");
        }
        if (city.getFort() != 0) {
            facts.add("fort " + city.getFort());
        }
        List<String> lines = new ArrayList<>(List.of(
                city.getLabel() + " (city " + city.getNumber() + ") at "
                        + city.getAt().getX() + ", " + city.getAt().getY(),
                String.join(", ", facts)));
        problems.forEach(problem -> lines.add(problem.severity().word() + ": " + problem.message()));
        return String.join("\n", lines);
    }
}
