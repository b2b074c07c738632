package org.cws.dsl.games.civilwar.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.play.PlayerRole;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.text.Wording;

/**
 * What happened in the games of a scenario. It may be told against the same seeds in a base.
 *
 * @param warnings what the DOS game has left out of either
 */
public record Story(Compiled<Scenario> scenario, List<TestedGame> games, List<String> warnings, Optional<Story> base) {
    /** What a page that tells it is called. */
    public static final String KIND = "playtest";

    /** Its own, and then those of its base. */
    public List<TestedGame> allGames() {
        return Stream.concat(games.stream(), base.stream().flatMap(other -> other.games.stream()))
                .toList();
    }

    /** Whether there is anything to tell. */
    public boolean isRecorded() {
        return !seats().isEmpty();
    }

    public String whyNotRecorded() {
        return "no turn was recorded, so there are no charts and no comparison: "
                + (games.stream().allMatch(TestedGame::failed)
                        ? "every game failed before it had opened"
                        : "this CWS.EXE differs from the 1.57 that the game's makers publish");
    }

    /** The games that were recorded. */
    SortedMap<PlayerRole, List<TestedGame>> seats() {
        return games.stream()
                .filter(game -> !game.boards().isEmpty())
                .collect(Collectors.groupingBy(TestedGame::seat, TreeMap::new, Collectors.toList()));
    }

    public String title() {
        return scenario.shownName()
                + base.map(other -> " against " + other.scenario.shownName()).orElse("");
    }

    public String description() {
        return Wording.count(games.size(), "game")
                + " in the DOS game, between its computer and a test player that gives"
                + " orders at random. The computer nearly always wins, so they show where a side is weak, and not who"
                + " would win against a person."
                + warnings.stream()
                        .map(warning -> " " + StringUtils.capitalize(warning) + ".")
                        .collect(Collectors.joining());
    }

    /** Empty without a base. */
    public List<Shift> shifts(Gauge gauge) {
        return base.map(other -> Shift.of(gauge, other.games, games)).orElse(List.of());
    }

    /** What the games say about the balance, in sentences. */
    public List<String> balance() {
        return new BalanceWords(this).lines();
    }

    /** The Union's share of all men, from all seats together. */
    public Optional<MeanInterval> strength() {
        return MeanInterval.of(games.stream()
                .filter(TestedGame::isComplete)
                .mapToDouble(Gauge.STRENGTH::in)
                .toArray());
    }

    public List<Panel> panels() {
        List<Panel> panels = new ArrayList<>(new BalancePanels(this).panels());
        seats().forEach((seat, played) -> {
            panels.add(new FallsPanel(this, played).panel("Cities that fell, " + seating(seat)));
            panels.add(new CurvesPanel(this, played).panel("Turn by turn, " + seating(seat)));
        });
        return panels;
    }

    /** "test player as Union". */
    String seating(PlayerRole seat) {
        return "test player as "
                + switch (seat) {
                    case UNION -> label(Faction.UNION);
                    case REBEL -> label(Faction.REBEL);
                    case BOTH -> "both sides";
                };
    }

    String label(Faction side) {
        return side.in(scenario.definition()).getLabel();
    }
}
