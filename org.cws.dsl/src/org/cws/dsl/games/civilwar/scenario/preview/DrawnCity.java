package org.cws.dsl.games.civilwar.scenario.preview;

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
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/**
 * A city with all that the map shows at it.
 *
 * @param number its number in the game
 * @param at its place in the picture
 */
record DrawnCity(City city, int number, Point at, boolean capital, List<Diagnostic> problems) {

    double radius() {
        return MapSymbols.radius(city.income(), city.fort(), capital);
    }

    /** How far from its centre it answers the mouse. */
    double reach() {
        return radius() + 3;
    }

    String name() {
        return city.name().value();
    }

    String label() {
        return city.label().value();
    }

    boolean is(Sourced<Integer> place) {
        return place.is(other -> other == number);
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
    static List<Diagnostic> problemsOf(City city, int number, List<Side> sides, Illustrator.Context context) {
        List<Span> places = new ArrayList<>(List.of(
                city.name().origin(),
                city.label().origin(),
                city.position().x().origin(),
                city.position().y().origin()));
        Stream.of(MapSchema.OWNER, MapSchema.INCOME, MapSchema.PORT, MapSchema.FORT)
                .forEach(property -> places.add(city.values().get(property).origin()));
        city.links().forEach(link -> places.add(link.origin()));
        sides.stream()
                .flatMap(side -> Stream.concat(
                        side.armies().stream().map(Army::city),
                        Stream.of(side.capital(), side.fleet().city())))
                .filter(place -> place.is(other -> other == number))
                .forEach(place -> places.add(place.origin()));
        context.contributors()
                .forEach(declaration -> declaration.forEach(node -> {
                    if (node.member() == MapSchema.CITY
                            && node.nameText().equals(city.name().value())) {
                        places.add(node.places().whole());
                    }
                }));
        return context.problems().stream()
                .filter(problem -> problem.span().length() > 0
                        && places.stream().anyMatch(place -> place.contains(problem.span())))
                .toList();
    }

    String tip(String ownerLabel) {
        List<String> facts = new ArrayList<>(List.of(ownerLabel, "income " + city.income()));
        if (capital) {
            facts.add("capital");
        }
        if (city.takesShips()) {
            facts.add("port");
        } else if (city.port() == City.COLOURED_ONLY) {
            facts.add("port colour, but no ships");
        }
        if (city.fort() != 0) {
            facts.add("fort " + city.fort());
        }
        List<String> lines = new ArrayList<>(List.of(
                city.label() + " (city " + number + ") at " + city.position().x() + ", "
                        + city.position().y(),
                String.join(", ", facts)));
        problems.forEach(problem -> lines.add(problem.severity().word() + ": " + problem.message()));
        return String.join("\n", lines);
    }
}
