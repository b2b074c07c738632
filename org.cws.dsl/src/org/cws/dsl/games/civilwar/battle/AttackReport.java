package org.cws.dsl.games.civilwar.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.text.Wording;

/** An attack in words, the same on the command line, on the map and in a report. */
public final class AttackReport {
    private static final int HIGHEST_FORT = 2;

    private final Battlefield field;
    private final Attack attack;
    private final Battle battle;
    private final BattleLosses losses;

    public AttackReport(Battlefield field, Attack attack) {
        this.field = field;
        this.attack = attack;
        this.battle = attack.battle();
        this.losses = battle.losses();
    }

    /** "61%". No battle is certain, so it never says 0% or 100%. */
    public static String percent(double chance) {
        long whole = Math.round(100 * chance);
        return whole < 1 ? "under 1%" : whole > 99 ? "over 99%" : whole + "%";
    }

    /** What the game calls an army. */
    public static String name(Army army) {
        return army.getCommander().getLabel();
    }

    /** "Lee attacks Grant in Cairo". */
    public static String title(Attack attack) {
        return name(attack.attacker()) + " attacks " + name(attack.defender()) + " in "
                + attack.city().getLabel();
    }

    /** Whose rules the figures follow. */
    public static String basis(Battlefield field) {
        return field.isTuned()
                ? "The figures follow this scenario's tuning, as in version 1.7; see 'What is verified' in the manual."
                : "The figures follow the DOS game, and were checked against it.";
    }

    public Attack attack() {
        return attack;
    }

    public BattleLosses losses() {
        return losses;
    }

    public String verdict() {
        return title(attack) + " and wins " + percent(battle.chance()) + " of the time.";
    }

    /** All of it, a sentence a line. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(
                verdict() + " The game shows " + battle.shownOdds() + "%.",
                sum("Attack", battle.attack()),
                sum("Defence", battle.defence()),
                loss(attack.attacker(), losses.attacker()),
                loss(attack.defender(), losses.defender()),
                byMen()));
        byFort().ifPresent(lines::add);
        lines.addAll(obstacles());
        if (field.isTuned()) {
            lines.add(basis(field));
        }
        return lines;
    }

    /** "Attack 6: 4 for men, +2 for commander and experience." */
    private static String sum(String what, CombatValue value) {
        return value.steps().stream()
                .filter(step -> step.change() != 0 || step.cause() == CombatValue.Cause.MEN)
                .map(step -> (step.change() > 0 && step.cause() != CombatValue.Cause.MEN ? "+" : "") + step.change()
                        + " for " + step.cause().words())
                .collect(Collectors.joining(", ", what + " " + value.value() + ": ", "."));
    }

    private static String loss(Army army, Loss loss) {
        return name(army) + " loses about " + NumberLabels.whole(loss.usual()) + " of " + men(army.getStrength())
                + (loss.low() == loss.high()
                        ? "."
                        : ", in nine battles of ten " + NumberLabels.whole(loss.low()) + " to "
                                + NumberLabels.whole(loss.high()) + ".");
    }

    private static String men(long hundreds) {
        return NumberLabels.whole(hundreds * Loss.MEN) + " men";
    }

    /** For the army that is likely to lose; nothing if no size will do. */
    public OptionalInt menToTip() {
        return battle.hundredsToTip(field.largestArmy()).stream()
                .map(hundreds -> hundreds * Loss.MEN)
                .findFirst();
    }

    private String byMen() {
        Army underdog = battle.favoursAttacker() ? attack.defender() : attack.attacker();
        OptionalInt tipping = battle.hundredsToTip(field.largestArmy());
        int more = tipping.orElse(Math.max(0, field.largestArmy() - underdog.getStrength()));
        double chance = battle.reinforced(more).chance();
        String share = percent(battle.favoursAttacker() ? 1 - chance : chance) + " of the time.";
        return tipping.isPresent()
                ? "With " + NumberLabels.whole((long) more * Loss.MEN) + " more men, " + name(underdog) + " would win "
                        + share
                : "Even with " + men(underdog.getStrength() + more) + ", " + name(underdog) + " would win just "
                        + share;
    }

    private Optional<String> byFort() {
        int other = battle.fort() + (battle.favoursAttacker() ? 1 : -1);
        return other < 0 || other > Math.max(HIGHEST_FORT, battle.fort())
                ? Optional.empty()
                : Optional.of(
                        "With one fort level " + (other < battle.fort() ? "less, " : "more, ") + name(attack.attacker())
                                + " would win " + percent(battle.withFort(other).chance()) + " of the time.");
    }

    private List<String> obstacles() {
        List<String> lines = new ArrayList<>();
        City from = attack.attacker().getCity();
        if (!from.linksTo(attack.city())) {
            lines.add("No road leads from " + from.getLabel() + " to "
                    + attack.city().getLabel() + ", so this is no opening attack.");
        } else if (field.opensInWinter()) {
            lines.add("January campaigns are off, so the attack must wait for the end of winter.");
        }
        List<Army> defenders = field.defenders(attack.city(), attack.attacker());
        if (defenders.size() > 1) {
            lines.add("To take the city, it must beat " + Wording.allOf(defenders, AttackReport::name)
                    + ", in that order.");
        }
        return lines;
    }
}
