package org.cws.dsl.games.civilwar.scenario.model;

import java.nio.charset.Charset;
import java.util.List;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.values.GameDate;
import org.cws.dsl.games.civilwar.scenario.values.Position;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/**
 * All that the data files of Civil War Strategy hold.
 *
 * @param values the start date, the neutral side's label and the stars
 */
public record Scenario(
        Values values,
        CityMap map,
        Side union,
        Side rebel,
        Values victory,
        Values combat,
        Values months,
        Values options,
        Tuning tuning) {
    /** The encoding in which the game shows its files' bytes. */
    public static final Charset CODE_PAGE = Charset.forName("IBM437");

    public static final int FIRST_IRONCLAD_YEAR = 1862;

    public List<Side> sides() {
        return List.of(union, rebel);
    }

    public Side side(Faction faction) {
        return faction == Faction.UNION ? union : rebel;
    }

    public GameDate begins() {
        return values.value(ScenarioSchema.BEGINS);
    }

    public Scenario withSides(Side otherUnion, Side otherRebel) {
        return new Scenario(values, map, otherUnion, otherRebel, victory, combat, months, options, tuning);
    }

    public Scenario withOptions(Values other) {
        return new Scenario(values, map, union, rebel, victory, combat, months, other, tuning);
    }

    public Scenario withTuning(Tuning other) {
        return new Scenario(values, map, union, rebel, victory, combat, months, options, other);
    }

    /** As a game plays it that ignores tuning: DOS, 1.6, and the early builds of 1.7. */
    public Scenario untuned() {
        return withTuning(Tuning.BUILT_IN);
    }

    public Budget budget(Side side) {
        return new Budget(this, side);
    }

    public boolean hasTwoPlayers() {
        return options.value(OptionsSchema.PLAYERS) == 2;
    }

    /** The side of the only player, or of the one who moves first. */
    public Faction firstPlayer() {
        return !hasTwoPlayers() && options.value(OptionsSchema.SIDE) == Faction.REBEL.number()
                ? Faction.REBEL
                : Faction.UNION;
    }

    public boolean isComputer(Faction faction) {
        return !hasTwoPlayers() && faction != firstPlayer();
    }

    public boolean hasRealism() {
        return options.value(OptionsSchema.REALISM) > 0;
    }

    /** If not, the game makes every ship wooden when it loads. */
    public boolean allowsIronclads() {
        return !hasRealism() || begins().year().value() >= FIRST_IRONCLAD_YEAR;
    }

    public List<Sourced<String>> monthLabels() {
        return ScenarioSchema.MONTH_LABELS.stream().map(months::get).toList();
    }

    public Sourced<String> neutralLabel() {
        return values.get(ScenarioSchema.NEUTRAL);
    }

    public List<Position> stars() {
        return values.value(ScenarioSchema.STARS);
    }
}
