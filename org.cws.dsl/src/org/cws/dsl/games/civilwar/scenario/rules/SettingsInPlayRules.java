package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__LABEL;

import java.math.BigDecimal;
import java.math.MathContext;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Foretells the crashes and endless loops in play that come of a setting, or of a text that shows one. */
record SettingsInPlayRules(Scenario scenario, Diagnostics diagnostics) {
    private static final int MENU_WIDTH = 11;
    private static final int NOTICE_WIDTH = 63;
    /** The game counts the balance up from 0 for the Rebel player, and down from this for the Union's. */
    private static final int BALANCE_SPAN = 6;
    /** The notice comes at nine tenths of the share that wins, so never for a larger one than this. */
    private static final int MOST_NOTICED_SHARE = 111;

    private static final String ILLEGAL_CALL = "stops with \"Illegal function call\"";

    void check() {
        utilityMenu();
        range(ScenarioSchema.RANGE.of(scenario.getCombat()));
        Sourced<Integer> balance = OptionsSchema.BALANCE.of(scenario.getOptions());
        if (OptionsSchema.BALANCE.accepts(balance) && (balance.value() < 0 || balance.value() > BALANCE_SPAN)) {
            Faction player = balance.value() < 0 ? Faction.REBEL : Faction.UNION;
            diagnostics.add(ScenarioCodes.EVENT_CRASH
                    .at(balance.origin(), "with balance " + balance + ", an event that gives ships crashes the game")
                    .pointer("safe: 0 to " + BALANCE_SPAN)
                    .note("while the player has the " + player.title()
                            + " side, the event gives a negative number of ships, and the game " + ILLEGAL_CALL)
                    .help("choose one of the game's own settings, such as even"));
        }
        deadlineNotice();
        scenario.sides().forEach(this::victoryNotices);
    }

    private void range(Sourced<Integer> range) {
        if (range.is(cap -> cap == Short.MAX_VALUE)) {
            String less = Integer.toString(Short.MAX_VALUE - 1);
            diagnostics.add(ScenarioCodes.BATTLE_HANG
                    .at(range.origin(), "with combat range " + range + ", a battle at more than 10:1 hangs the game")
                    .note("the stronger side's combat score then goes one past the highest number that the game can"
                            + " count")
                    .help("write range " + less + " or less")
                    .fix(Fix.replacing(range.origin(), less)));
        }
    }

    private void utilityMenu() {
        Sourced<BigDecimal> delay = OptionsSchema.DELAY.of(scenario.getOptions());
        if (delay.is(seconds -> seconds.compareTo(BigDecimal.ONE) >= 0 && SettingRules.fitsFloat(seconds))) {
            // The game prints seven digits at most.
            String shown = delay.value()
                    .round(MathContext.DECIMAL32)
                    .stripTrailingZeros()
                    .toPlainString();
            menuLine(
                    "Display " + shown,
                    delay.origin(),
                    "a delay of " + shown + " s",
                    "write it in three characters, such as 1.5 s");
        }
        if (OptionsSchema.SOUND.isSoundIn(scenario.getOptions())) {
            menuLine("Noise" + "*".repeat(Math.max(0, scenario.getOptions().getSound())), OptionsSchema.SOUND);
        }
        int balance = scenario.getOptions().getBalance();
        menuLine("Graphics" + printed(scenario.getOptions().getGraphics()), OptionsSchema.GRAPHICS);
        menuLine(
                "Balance" + printed(scenario.firstPlayer() == scenario.getUnion() ? BALANCE_SPAN - balance : balance),
                OptionsSchema.BALANCE);
        if (!scenario.hasTwoPlayers()) {
            menuLine("Aggress" + printed(scenario.getOptions().getAggression()), OptionsSchema.AGGRESSION);
        }
    }

    private void menuLine(String line, Property<Integer> option) {
        Sourced<Integer> value = option.of(scenario.getOptions());
        if (option.accepts(value)) {
            String remedy = "choose one of the game's own settings, such as "
                    + option.type().show(option.defaultValue().orElseThrow());
            menuLine(line, value.origin(), option.keyword() + " " + value, remedy);
        }
    }

    private void menuLine(String line, Span place, String setting, String remedy) {
        if (line.length() > MENU_WIDTH) {
            diagnostics.add(ScenarioCodes.UTILITY_MENU_CRASH
                    .at(place, "with " + setting + ", opening the Utility menu crashes the game")
                    .note("its line there has " + line.length() + " characters; with more than " + MENU_WIDTH
                            + " the game " + ILLEGAL_CALL)
                    .help(remedy));
        }
    }

    /** It comes in the deadline's year before its month, so never for January. */
    private void deadlineNotice() {
        GameDate end = ScenarioSchema.DEADLINE.of(scenario.getVictory()).value();
        int year = Math.abs(end.getYear());
        if (ScenarioSchema.DEADLINE.isSoundIn(scenario.getVictory())
                && year > 0
                && year <= Short.MAX_VALUE
                && end.getMonth() > 1
                && end.getMonth() <= ScenarioSchema.MONTH_LABELS.size()) {
            Sourced<String> month = ScenarioSchema.monthLabels(scenario).get(end.getMonth() - 1);
            if (month.value().length() <= LabelRules.LONGEST_MONTH) {
                notice("Time almost expired (" + month + "," + printed(year) + ")", month, ScenarioSchema.DEADLINE);
            }
        }
    }

    /** An ending that is off but has a value counts too, because the player can switch it on. */
    private void victoryNotices(Side side) {
        Sourced<String> label = Origins.sourced(side, SIDE__LABEL);
        int share = Math.abs(scenario.getVictory().getIncome());
        int ratio = Math.abs(scenario.getVictory().getRatio());
        if (label.value().length() <= LabelRules.LONGEST_SIDE) {
            if (share <= MOST_NOTICED_SHARE) {
                notice(label + " side close to" + printed(share) + " % of total income", label, ScenarioSchema.INCOME);
            }
            notice(label + "side close to" + printed(ratio) + ":1 strength ratio", label, ScenarioSchema.RATIO);
        }
    }

    private void notice(String text, Sourced<String> label, Property<?> ending) {
        if (text.length() > NOTICE_WIDTH && ending.isSoundIn(scenario.getVictory())) {
            Diagnostic crash = ScenarioCodes.NOTICE_CRASH.at(
                    label.origin(),
                    Wording.quoted(label.value()) + " makes a notice of " + text.length()
                            + " characters, and more than " + NOTICE_WIDTH + " crash the game");
            diagnostics.add(crash.related(ending.of(scenario.getVictory()).origin(), "the notice holds this number too")
                    .note("when that ending is near, the game " + ILLEGAL_CALL)
                    .help("shorten the label by " + Wording.count(text.length() - NOTICE_WIDTH, "character")));
        }
    }

    /** The game prints a number with a space or a minus before it. */
    private static String printed(int number) {
        return (number < 0 ? "" : " ") + number;
    }
}
