package org.cws.dsl.games.civilwar.battle;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;

/** Shows what a knob does, on a battle of the scenario that it changes. */
public final class KnobBattle {
    /** Begins the knobs of which a battle reads some with realism, and the others without. */
    private static final String DEFENCE = "defense_";

    private final Battlefield before;
    private final Battlefield after;
    private final boolean scores;

    private KnobBattle(Scenario scenario, Knob knob) {
        before = new Battlefield(scenario, Tunings.without(scenario.getTuning(), knob), Arithmetic.VERSION_1_7);
        after = new Battlefield(scenario, scenario.getTuning(), Arithmetic.VERSION_1_7);
        scores = !before.scoring().equals(after.scoring());
    }

    /** Nothing for a knob that no battle reads. The other knobs stay as they are tuned. */
    public static List<String> explain(Scenario scenario, Knob knob) {
        KnobBattle change = new KnobBattle(scenario, knob);
        if (!change.scores
                && change.before.costs().equals(change.after.costs())
                && !knob.name().startsWith(DEFENCE)) {
            return List.of();
        }
        return change.clearest()
                .map(change::lines)
                .orElse(List.of("It changes no battle between the armies that this scenario begins with."));
    }

    /** The opening attack that changes most, or else any battle that changes. */
    private Optional<Attack> clearest() {
        return after.openingAttacks().stream()
                .max(Comparator.comparingDouble(this::shift))
                .filter(attack -> shift(attack) > 0)
                .or(() -> after.armies().stream()
                        .flatMap(attacker -> after.armies().stream()
                                .filter(defender -> Battlefield.sideOf(defender) != Battlefield.sideOf(attacker))
                                .map(defender -> after.attack(attacker, defender)))
                        .filter(attack -> shift(attack) > 0)
                        .findFirst());
    }

    private Battle earlier(Attack attack) {
        return before.attack(attack.attacker(), attack.defender()).battle();
    }

    private double shift(Attack attack) {
        if (scores) {
            return Math.abs(attack.battle().chance() - earlier(attack).chance());
        }
        BattleLosses was = earlier(attack).losses();
        BattleLosses is = attack.battle().losses();
        return Math.abs(is.attacker().usual() - was.attacker().usual())
                + Math.abs(is.defender().usual() - was.defender().usual());
    }

    private List<String> lines(Attack attack) {
        return List.of(
                "If " + AttackReport.title(attack) + ":",
                "Before: " + outcome(attack, earlier(attack)),
                "Now: " + outcome(attack, attack.battle()));
    }

    private static String outcome(Attack attack, Battle battle) {
        BattleLosses losses = battle.losses();
        return "attack " + battle.attack().value() + " against defence "
                + battle.defence().value() + " wins "
                + AttackReport.percent(battle.chance()) + " of the time. " + AttackReport.name(attack.attacker())
                + " loses about "
                + NumberLabels.whole(losses.attacker().usual()) + " men, and " + AttackReport.name(attack.defender())
                + " "
                + NumberLabels.whole(losses.defender().usual()) + ".";
    }
}
