package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__NAME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__NAME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__LABEL;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.FittedLabels;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Quoting;

/** Guarantees that every text can be written to the files, and fits the game's menus and notices. */
record LabelRules(Diagnostics diagnostics) {
    static final int LONGEST_SIDE = 28;
    static final int LONGEST_MONTH = 35;

    private static final int CANCEL_KEEPS_WHOLE = 10;
    private static final int CANCEL_WIDTH = 11;
    /** The game's own roster has it, and must build as it is. */
    private static final String SHIPPED_LONG_LABEL = "Breckenridge";

    private static final int PANEL_WIDTH = 13;
    private static final int SURRENDER_WIDTH = 44;
    private static final int TITLE_WIDTH = 16;
    private static final Comparator<Sourced<String>> LENGTH =
            Comparator.comparingInt(text -> text.value().length());

    static Fix shortening(Span name, Sourced<String> old, int length) {
        return relabelling("Shorten the label to ", name, old, FittedLabels.shortened(old.value(), length));
    }

    /** Replaces a label, or gives one to an element that shows its name. */
    static Fix relabelling(String title, Span name, Sourced<String> old, String label) {
        String quoted = Quoting.quote(label);
        TextEdit edit = name.equals(old.origin())
                ? new TextEdit(name.after(), " " + quoted)
                : new TextEdit(old.origin(), quoted);
        return new Fix(title + quoted, List.of(edit));
    }

    void cities(CityMap map) {
        Map<String, City> seen = new HashMap<>();
        for (City city : map.getCities()) {
            String label = city.getLabel();

            City twin = seen.putIfAbsent(label, city);
            Span name = Origins.of(city, CITY__NAME);
            Sourced<String> written = Origins.sourced(city, CITY__LABEL);
            if (!CharacterRules.check(name, written, diagnostics)) {
                continue;
            } else if (label.length() > MapSchema.LONGEST_LABEL) {
                Fix fix = shortening(name, written, MapSchema.LONGEST_LABEL);
                diagnostics.add(ScenarioCodes.CITY_LABEL_TOO_LONG
                        .at(
                                written.origin(),
                                "the city label " + Wording.quoted(label) + " crashes the game's menus: it has "
                                        + label.length() + " characters, and " + MapSchema.LONGEST_LABEL + " fit")
                        .help("give the city a shorter label, such as "
                                + fix.edits().get(0).replacement().strip())
                        .fix(fix));
            } else if (label.isEmpty() || !Character.isUpperCase(label.charAt(0))) {
                diagnostics.add(ScenarioCodes.CITY_LABEL
                        .at(
                                written.origin(),
                                label.isEmpty()
                                        ? "the game shows no name for " + city.getName()
                                                + ", because its label is empty"
                                        : "players cannot jump to " + Wording.quoted(label)
                                                + " in the list of cities, because it does not begin with a capital"
                                                + " letter")
                        .note("in that list, a letter key jumps to the first city that begins with that capital"));
            } else if (twin != null) {
                diagnostics.add(ScenarioCodes.CITY_LABEL
                        .at(
                                written.origin(),
                                "two cities are called " + Wording.quoted(label)
                                        + ", so players cannot tell them apart")
                        .related(Origins.of(twin, CITY__LABEL), "the other is here"));
            }
        }
    }

    void commanders(List<Commander> commanders) {
        Map<String, Commander> seen = new HashMap<>();
        for (Commander commander : commanders.stream()
                .sorted(Comparator.comparingInt(
                        one -> Origins.of(one, COMMANDER__LABEL).start()))
                .toList()) {
            String label = commander.getLabel();

            Commander twin = seen.putIfAbsent(label, commander);
            Span name = Origins.of(commander, COMMANDER__NAME);
            Sourced<String> written = Origins.sourced(commander, COMMANDER__LABEL);
            CharacterRules.check(name, written, diagnostics);
            if (label.isEmpty()) {
                diagnostics.add(ScenarioCodes.COMMANDER_LABEL.at(
                        written.origin(), commander.getName() + " never gets a new army, because his label is empty"));
            } else if (twin != null) {
                diagnostics.add(ScenarioCodes.COMMANDER_LABEL
                        .at(
                                written.origin(),
                                "two commanders of one side are called " + Wording.quoted(label)
                                        + ", so the game may mix them up")
                        .related(Origins.of(twin, COMMANDER__LABEL), "the other is here")
                        .note("it goes by that name when a player cancels orders or loads a saved game"));
            }
            int inMenu = label.length() > CANCEL_KEEPS_WHOLE ? label.length() - label.indexOf(' ') - 1 : label.length();
            if (inMenu > CANCEL_WIDTH) {
                diagnostics.add(ScenarioCodes.CANCEL_MENU_CRASH
                        .at(
                                written.origin(),
                                "the game crashes if a player opens Cancel while " + Wording.quoted(label)
                                        + " has orders, because the name is too long")
                        .pointer("that menu would show " + inMenu + " characters of it, and has room for "
                                + CANCEL_WIDTH)
                        .errorIf(!SHIPPED_LONG_LABEL.equals(label))
                        .help("give him a shorter label")
                        .fix(shortening(name, written, CANCEL_WIDTH)));
            }
            if (label.length() > PANEL_WIDTH) {
                diagnostics.add(ScenarioCodes.PANEL_OVERFLOW
                        .at(
                                written.origin(),
                                "the name " + Wording.quoted(label) + " runs over the game's side panel: it has "
                                        + label.length() + " characters, and " + PANEL_WIDTH + " fit")
                        .fix(shortening(name, written, PANEL_WIDTH)));
            }
        }
    }

    void notices(Scenario scenario) {
        List<Sourced<String>> sides = scenario.sides().stream()
                .map(side -> Origins.<String>sourced(side, SIDE__LABEL))
                .toList();
        Stream.concat(sides.stream(), Stream.of(ScenarioSchema.NEUTRAL.of(scenario)))
                .forEach(label -> notice(label, "side", LONGEST_SIDE));
        ScenarioSchema.monthLabels(scenario).forEach(label -> notice(label, "month", LONGEST_MONTH));
        scenario.sides()
                .forEach(side -> CharacterRules.check(
                        Span.NOWHERE, Origins.sourced(side.getFleet(), FLEET__SHIPS), diagnostics));

        Sourced<String> side = Collections.max(sides, LENGTH);
        Sourced<String> month = Collections.max(ScenarioSchema.monthLabels(scenario), LENGTH);
        int title = side.value().length() + month.value().length();
        if (title > TITLE_WIDTH
                && side.value().length() <= LONGEST_SIDE
                && month.value().length() <= LONGEST_MONTH) {
            Sourced<String> guilty =
                    side.value().length() > Faction.UNION.title().length() ? side : month;
            diagnostics.add(ScenarioCodes.PANEL_OVERFLOW.at(
                    guilty.origin(),
                    "the game's title line runs into the side panel: " + Wording.quoted(side.value()) + " and "
                            + Wording.quoted(month.value()) + " have " + title + " characters together, and about "
                            + TITLE_WIDTH + " fit"));
        }
        surrender(scenario);
        scenario.sides().forEach(this::renamed);
    }

    private void renamed(Side side) {
        String title = Faction.of(side).title();
        if (!side.getLabel().strip().equalsIgnoreCase(title)
                && side.getLabel().length() <= LONGEST_SIDE
                && CharacterRules.check(Span.NOWHERE, Origins.sourced(side, SIDE__LABEL), diagnostics)) {
            diagnostics.add(ScenarioCodes.SIDE_NAME_KEPT
                    .at(
                            side,
                            SIDE__LABEL,
                            "the game keeps the " + title + " flag for " + Wording.quoted(side.getLabel())
                                    + ", and still says " + title.toUpperCase(Locale.ROOT)
                                    + " in the city report and at the victory")
                    .note("the manual's page 'What the game keeps' lists all that no scenario changes"));
        }
    }

    /** A commander that the game invents has up to 11 characters. */
    private void surrender(Scenario scenario) {
        List<Sourced<String>> longest = scenario.sides().stream()
                .flatMap(side -> side.getCommanders().stream()
                        .map(commander -> Origins.<String>sourced(commander, COMMANDER__LABEL))
                        .max(LENGTH)
                        .stream())
                .toList();
        int city = scenario.getMap().getCities().stream()
                .mapToInt(
                        one -> Math.min(MapSchema.LONGEST_LABEL, one.getLabel().length()))
                .max()
                .orElse(0);
        int total = city
                + longest.stream()
                        .mapToInt(label -> Math.max(CANCEL_WIDTH, label.value().length()))
                        .sum();
        if (total > SURRENDER_WIDTH) {
            diagnostics.add(ScenarioCodes.NOTICE_TOO_LONG
                    .at(
                            Collections.max(longest, LENGTH).origin(),
                            "a surrender can crash the game: its notice names two commanders and a city in up to "
                                    + total + " characters, and " + SURRENDER_WIDTH + " fit")
                    .related(Collections.min(longest, LENGTH).origin(), "the other side's longest")
                    .help("17 characters for each commander always fit"));
        }
    }

    private void notice(Sourced<String> label, String kind, int longest) {
        if (CharacterRules.check(Span.NOWHERE, label, diagnostics)
                && label.value().length() > longest) {
            diagnostics.add(ScenarioCodes.NOTICE_TOO_LONG.at(
                    label.origin(),
                    "the game crashes on a notice that names the " + kind + " " + Wording.quoted(label.value())
                            + ": that has " + label.value().length() + " characters, and " + longest + " fit"));
        }
    }
}
