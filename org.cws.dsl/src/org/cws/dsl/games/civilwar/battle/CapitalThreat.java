package org.cws.dsl.games.civilwar.battle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.text.Wording;

/**
 * A march by one army that takes the enemy's capital within the first turns, while all other armies stay as they are.
 *
 * @param route the cities that it enters, the capital last
 * @param chance that it wins all its battles, if each costs what such a victory costs on average
 */
public record CapitalThreat(Army army, List<City> route, int turn, int battles, double chance) {
    public static final int TURNS = 3;

    private static final double WORTH_TELLING = 0.05;
    private static final int MOST_EXPERIENCE = 10;
    private static final int DECEMBER = 12;

    /** A side's earliest threat, and each later one that is clearly likelier. */
    public static List<CapitalThreat> by(Side side, Battlefield field) {
        City capital = side.enemy().getCapital();
        List<CapitalThreat> all = new ArrayList<>();
        if (capital != null) {
            field.armies().stream()
                    .filter(army -> Battlefield.sideOf(army) == side)
                    .forEach(army -> search(field, army, List.of(army.getCity()), capital, all));
        }
        all.sort(Comparator.comparingInt(CapitalThreat::turn).thenComparing(threat -> -threat.chance()));
        List<CapitalThreat> told = new ArrayList<>();
        double needed = WORTH_TELLING;
        for (CapitalThreat threat : all) {
            if (threat.chance() >= needed) {
                told.add(threat);
                needed = threat.chance() + 2 * WORTH_TELLING;
            }
        }
        return told;
    }

    private static void search(Battlefield field, Army army, List<City> path, City capital, List<CapitalThreat> found) {
        City here = path.get(path.size() - 1);
        if (here.linksTo(capital) && here != capital) {
            march(field, army, with(path.subList(1, path.size()), capital)).ifPresent(found::add);
        }
        if (path.size() < TURNS) {
            for (City next : Battlefield.neighbours(here)) {
                if (next != capital && !path.contains(next)) {
                    search(field, army, with(path, next), capital, found);
                }
            }
        }
    }

    private static List<City> with(List<City> cities, City next) {
        List<City> longer = new ArrayList<>(cities);
        longer.add(next);
        return longer;
    }

    /** An army forages in each city that it enters, which makes up for the supply that the march took. */
    private static Optional<CapitalThreat> march(Battlefield field, Army army, List<City> route) {
        Combatant marching = field.combatant(army).afterMarch();
        int turn = 0;
        int battles = 0;
        double chance = 1;
        for (City city : route) {
            boolean foreign = city.getOwner() != Battlefield.sideOf(army).number();
            do {
                turn++;
            } while (foreign && turn <= TURNS && field.isWinter(monthOf(turn, field)));
            for (Army defender : field.defenders(city, army)) {
                Battle battle = field.battle(marching, defender);
                battles++;
                chance *= battle.chance();
                if (chance < WORTH_TELLING) {
                    return Optional.empty();
                }
                marching = afterVictory(battle);
            }
        }
        return turn > TURNS ? Optional.empty() : Optional.of(new CapitalThreat(army, route, turn, battles, chance));
    }

    private static int monthOf(int turn, Battlefield field) {
        int month = field.scenario().getBegins().getMonth();
        for (int past = 1; past < turn; past++) {
            month = month + 2 > DECEMBER ? 1 : month + 2;
        }
        return month;
    }

    private static Combatant afterVictory(Battle battle) {
        Combatant army = battle.attacker();
        return new Combatant(
                army.strength() - (int) (battle.lossesIf(true).attacker().usual() / Loss.MEN),
                army.rating(),
                army.experience() + (army.experience() < MOST_EXPERIENCE ? 1 : 0),
                army.supply(),
                army.favour());
    }

    /** "Richmond can fall in turn 2: McDowell marches there by way of ...". */
    public String sentence() {
        List<String> way = route.stream().map(City::getLabel).toList();
        Side side = Battlefield.sideOf(army);
        boolean decisive = side.scenario().getVictory().getCapital() > 0 && side.hasCapital();
        return "The " + side.enemy().getLabel() + " capital, " + way.get(way.size() - 1) + ", can fall in turn " + turn
                + (decisive ? ", which ends the war. " : ". ") + "If the other armies stand still, "
                + AttackReport.name(army) + " marches there"
                + (way.size() > 1 ? " by way of " + Wording.allOf(way.subList(0, way.size() - 1)) + "," : "")
                + (battles == 0
                        ? " and meets no army."
                        : " and wins " + (battles == 1 ? "the battle " : "all " + battles + " battles ")
                                + AttackReport.percent(chance) + " of the time.");
    }
}
