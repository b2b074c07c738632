package org.cws.dsl.games.civilwar.battle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityLink;
import org.cws.dsl.games.civilwar.model.CivilWarPackage;
import org.cws.dsl.games.civilwar.model.Combat;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.opening.Budget;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.text.Origins;

/** The armies as a scenario places them, and the battles that they can fight in its first turn. */
public final class Battlefield {
    private final Scenario scenario;
    private final Tuning tuning;
    private final ScoreRules scoring;
    private final LossRules costs;
    private final Map<Army, Combatant> combatants = new LinkedHashMap<>();
    private final Map<City, List<Army>> garrisons = new HashMap<>();

    Battlefield(Scenario scenario, Tuning tuning, Arithmetic arithmetic) {
        this.scenario = scenario;
        this.tuning = tuning;
        ToDoubleFunction<String> knobs = name -> Tunings.number(tuning, name);
        Combat combat = scenario.getCombat();
        scoring = ScoreRules.of(
                arithmetic, combat.getRange(), scenario.getOptions().getRealism() == 1, knobs);
        costs = LossRules.of(arithmetic, combat.getAttacker(), combat.getDefender(), knobs);
        for (Side side : scenario.sides()) {
            int favour = new Budget(side).favouredSteps();
            side.getArmies().stream()
                    .limit(SideSchema.ROSTER_SIZE)
                    .filter(army -> army.getCity() != null && army.getCommander() != null)
                    .filter(army -> Origins.isKnown(army, CivilWarPackage.Literals.ARMY__STRENGTH))
                    .forEach(army -> place(army, favour));
        }
    }

    /** By the rules of the DOS game, or of 1.7 if it has tuning. Nothing while its errors leave the rules in doubt. */
    public static Optional<Battlefield> of(Scenario scenario) {
        Tuning tuning = scenario.getTuning();
        Arithmetic arithmetic = Tunings.changesAnything(tuning) ? Arithmetic.VERSION_1_7 : Arithmetic.DOS;
        return scenario.getCombat().getRange() > 0 && Tunings.isSound(tuning)
                ? Optional.of(new Battlefield(scenario, tuning, arithmetic))
                : Optional.empty();
    }

    private void place(Army army, int favour) {
        combatants.put(
                army,
                new Combatant(
                        army.getStrength(),
                        army.getCommander().getRating(),
                        army.getExperience(),
                        army.getSupply(),
                        favour));
        garrisons.computeIfAbsent(army.getCity(), city -> new ArrayList<>()).add(army);
    }

    public Scenario scenario() {
        return scenario;
    }

    public boolean isTuned() {
        return scoring.arithmetic() == Arithmetic.VERSION_1_7;
    }

    /** Those that can fight, which leaves out an army with an error in its city, commander or men. */
    public List<Army> armies() {
        return List.copyOf(combatants.keySet());
    }

    public static Side sideOf(Army army) {
        return (Side) army.eContainer();
    }

    /** The enemies that an army finds in a city, in the order in which it must beat them. */
    public List<Army> defenders(City city, Army attacker) {
        return garrisons.getOrDefault(city, List.of()).stream()
                .filter(army -> sideOf(army) != sideOf(attacker))
                .toList();
    }

    /** As if a road led there. */
    public Attack attack(Army attacker, Army defender) {
        return new Attack(attacker, defender, battle(combatant(attacker).afterMarch(), defender));
    }

    Battle battle(Combatant attacker, Army defender) {
        return new Battle(
                scoring,
                costs,
                attacker,
                combatant(defender),
                defender.getCity().getFort());
    }

    Combatant combatant(Army army) {
        return combatants.get(army);
    }

    /** Each army against the first defender of each city to which it has a road. */
    public List<Attack> openingAttacks() {
        return combatants.keySet().stream()
                .flatMap(army -> neighbours(army.getCity()).stream()
                        .flatMap(city -> defenders(city, army).stream().limit(1))
                        .map(defender -> attack(army, defender)))
                .toList();
    }

    static List<City> neighbours(City city) {
        return city.getLinks().stream()
                .limit(MapSchema.LINK_SLOTS)
                .map(CityLink::getCity)
                .filter(other -> other != null && other != city)
                .distinct()
                .toList();
    }

    /** Whether armies keep to their side's cities in a month. */
    boolean isWinter(int month) {
        return scenario.getOptions().getJanuary() == 0 && month <= Tunings.whole(tuning, "winter_months");
    }

    public boolean opensInWinter() {
        return isWinter(scenario.getBegins().getMonth());
    }

    /** In hundreds of men. */
    int largestArmy() {
        return Tunings.whole(tuning, "max_army_size");
    }

    ScoreRules scoring() {
        return scoring;
    }

    LossRules costs() {
        return costs;
    }
}
