package org.cws.dsl.games.civilwar.battle;

import java.util.Comparator;
import java.util.List;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;

/** Finds the attack that a user means by two commanders. */
public final class NamedAttack {
    private NamedAttack() {}

    /** Each is a commander's name or label, in any letter case. Where both sides have both, the Union attacks. */
    public static Attack find(Battlefield field, String attacker, String defender) throws UsageError {
        List<Army> attackers = named(field, attacker);
        List<Army> defenders = named(field, defender);
        for (Army one : attackers) {
            for (Army other : defenders) {
                if (Battlefield.sideOf(one) != Battlefield.sideOf(other)) {
                    return field.attack(one, other);
                }
            }
        }
        Side side = Battlefield.sideOf(attackers.get(0));
        throw new UsageError(Wording.quoted(attacker) + " and " + Wording.quoted(defender) + " are both on the "
                + side.getLabel() + " side; " + armiesOf(side.enemy()));
    }

    private static List<Army> named(Battlefield field, String word) throws UsageError {
        List<Army> found = field.armies().stream()
                .filter(army -> army.getName().equalsIgnoreCase(word)
                        || AttackReport.name(army).equalsIgnoreCase(word))
                .sorted(Comparator.comparing(army -> !army.getName().equals(word)))
                .toList();
        if (found.isEmpty()) {
            Scenario scenario = field.scenario();
            throw new UsageError("no army begins the scenario under " + Wording.quoted(word) + "; "
                    + Spelling.nearest(
                                    word,
                                    field.armies().stream().map(Army::getName).toList())
                            .map(near -> "did you mean " + near + "?")
                            .orElse(armiesOf(scenario.getUnion()) + "; " + armiesOf(scenario.getRebel())));
        }
        return found;
    }

    private static String armiesOf(Side side) {
        return "the " + side.getLabel() + " side has "
                + (side.getArmies().isEmpty() ? "no army" : Wording.allOf(side.getArmies(), Army::getName));
    }
}
