package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__NAME;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.source.Renumbering;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioLayers;
import org.cws.dsl.text.Wording;

/** Guarantees that the numbers to which the game gives a role belong to cities that suit it. */
record CityRoleRules(CityMap map, ScenarioLayers lineage, Diagnostics diagnostics) {
    /** @param harm what goes wrong in the game, with %s for the city's name */
    private record Role(int number, Predicate<City> unfit, String harm, String use, String remedy) {}

    private static final Predicate<City> INLAND = city -> MapSchema.PORT.isSoundIn(city) && !city.takesShips();
    private static final List<Role> ROLES = List.of(
            new Role(
                    17,
                    City::takesShips,
                    "a fleet in the port of %s is drawn in the wrong place",
                    "a fleet at city number 17 is always drawn off Florida",
                    "take its port away"),
            new Role(
                    25,
                    city -> Cities.isForeignTo(city, Faction.REBEL),
                    "with Vary Start on, the game may make %s the Rebel capital, but the Rebels do not hold it",
                    "Vary Start may put the Rebel capital at city number 25",
                    "give it to the Rebels"),
            new Role(
                    27,
                    INLAND,
                    "with Vary Start on, the game puts the Rebel fleet at %s, which is no port",
                    "Vary Start puts the Rebel fleet at city number 27",
                    "make it a port"),
            new Role(
                    30,
                    INLAND,
                    "the computer rebuilds a lost Union fleet at %s, which is no port",
                    "the computer rebuilds a lost Union fleet at city number 30",
                    "make it a port"));

    void check() {
        List<Role> spoilt = new ArrayList<>(ROLES.stream()
                .filter(role -> Cities.isFinal(map) && role.unfit.test(holder(role)))
                .toList());
        if (!spoilt.isEmpty()) {
            Renumbering.of(map, lineage).ifPresent(renumbering -> spoilt.removeAll(shifted(spoilt, renumbering)));
        }
        spoilt.forEach(role -> diagnostics.add(ScenarioCodes.BUILT_IN_CITY
                .at(holder(role), CITY__NAME, state(role))
                .note(role.use)
                .help(role.remedy + ", or give its number to a more suitable city")));
    }

    /** Reports, as one finding at its cause, the roles that a change of numbers has spoilt, and returns those. */
    private List<Role> shifted(List<Role> spoilt, Renumbering renumbering) {
        List<Role> roles = spoilt.stream()
                .filter(role -> !role.unfit.test(renumbering.heirTo(role.number)) && !isAllowed(holder(role)))
                .toList();
        List<City> causes = renumbering.changed().stream()
                .filter(city -> ROLES.stream().anyMatch(role -> hasPassed(city, role, renumbering)))
                .toList();
        if (roles.isEmpty() || causes.isEmpty()) {
            return List.of();
        }
        String labels = Wording.allOf(causes, CityRoleRules::label);
        String cause = causes.size() == 1 ? "the label " + labels + " shifts" : "the labels " + labels + " shift";
        String effects = roles.stream().map(this::state).collect(Collectors.joining("; "));
        Diagnostic shift = ScenarioCodes.BUILT_IN_CITY
                .at(causes.get(0), CITY__LABEL, cause + " the cities' numbers: " + effects)
                .note(roles.stream().map(Role::use).collect(Collectors.joining("; ")))
                .help(causes.stream().map(city -> remedy(city, renumbering)).collect(Collectors.joining("; ")));
        Optional<Fix> undo = renumbering
                .undo()
                .map(edits -> new Fix("Keep the cities' numbers, and leave the game's menus unsorted", edits));
        diagnostics.add(undo.map(shift::fix).orElse(shift));
        return roles;
    }

    /** Whether a city now stands on another side of the role's former holder. */
    private boolean hasPassed(City city, Role role, Renumbering renumbering) {
        City heir = renumbering.heirTo(role.number);
        return city == heir
                ? holder(role) != heir
                : renumbering.formerNumber(city) < role.number != city.getNumber() < heir.getNumber();
    }

    /** A city may take any number between two roles. One that has a role must keep its very place. */
    private static String remedy(City city, Renumbering renumbering) {
        if (renumbering.isNumberedAsWritten()) {
            return renumbering
                    .placement(city)
                    .map(clause -> "write '" + clause + "' in the heading of " + city.getName())
                    .orElse("leave " + city.getName() + " at number " + renumbering.formerNumber(city));
        }
        int number = renumbering.formerNumber(city);
        List<Integer> numbers = ROLES.stream().map(Role::number).toList();
        List<Integer> bounds = numbers.contains(number) ? List.of(number - 1, number + 1) : numbers;
        List<String> limits = new ArrayList<>();
        bounds.stream()
                .filter(bound -> bound < number)
                .reduce(Math::max)
                .ifPresent(bound -> limits.add("after " + label(renumbering.heirTo(bound))));
        bounds.stream()
                .filter(bound -> bound > number)
                .findFirst()
                .ifPresent(bound -> limits.add("before " + label(renumbering.heirTo(bound))));
        return "give " + city.getName() + " a label that sorts " + Wording.allOf(limits);
    }

    /** A finding that is allowed at the city must stay there, to be silenced. */
    private boolean isAllowed(City city) {
        return lineage.maps().stream()
                .flatMap(written -> written.children(MapSchema.CITY).stream())
                .filter(written -> written.nameText().equals(city.getName()))
                .flatMap(written -> written.allows().stream())
                .anyMatch(code -> code.text().equals(ScenarioCodes.BUILT_IN_CITY.id()));
    }

    private City holder(Role role) {
        return map.city(role.number);
    }

    private String state(Role role) {
        return role.harm.formatted(holder(role).getName());
    }

    private static String label(City city) {
        return Wording.quoted(city.getLabel());
    }
}
