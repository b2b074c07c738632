package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.opening.Budget;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;

/** Shows what a price or income knob does, by what each side's money buys before and after. */
final class KnobPurchases {
    /** Something to buy, whose price is the product of some knobs. */
    private record Ware(String one, String many, List<String> knobs) {
        String boughtWith(long cash, Tuning tuning) {
            long price = knobs.stream()
                    .mapToLong(knob -> Tunings.whole(tuning, knob))
                    .reduce(1, (a, b) -> a * b);
            if (price == 0) {
                return "any number of " + many;
            }
            String count = NumberLabels.rounded(Math.floor(10.0 * Math.max(0, cash) / price) / 10, 1);
            return count + " " + ("1".equals(count) ? one : many);
        }
    }

    private static final Ware LEVY = new Ware("levy", "levies", List.of("cost_recruit"));
    private static final List<Ware> WARES = List.of(
            LEVY,
            new Ware("wooden ship", "wooden ships", List.of("cost_ship")),
            new Ware("ironclad", "ironclads", List.of("cost_ship", "ironclad_cost_times")),
            new Ware("fort level", "fort levels", List.of("cost_fort")),
            new Ware("move of the capital", "moves of the capital", List.of("cost_move_capital")));

    /** How the knobs begin whose money a side gets only with some options. */
    private static final List<String> GIFTS = List.of("union_bonus_", "start_cash_", "vary_cash_");

    private KnobPurchases() {}

    /** Nothing for a knob that is about neither prices nor income. */
    static List<String> explain(Scenario scenario, Knob knob) {
        Tuning usual = Tunings.without(scenario.getTuning(), knob);
        Optional<Ware> priced = WARES.stream()
                .filter(ware -> ware.knobs().contains(knob.name()))
                .findFirst();
        Ware ware = priced.orElse(LEVY);
        List<String> lines = new ArrayList<>();
        for (Side side : scenario.sides()) {
            Budget before = new Budget(side, usual);
            Budget after = new Budget(side);
            if (priced.isPresent() || before.spare() != after.spare()) {
                lines.add(side.getLabel() + ": a turn's income of " + NumberLabels.whole(after.income())
                        + (after.spare() < 0
                                ? " falls " + NumberLabels.whole(-after.spare()) + " short of the upkeep, and buys "
                                : " leaves " + NumberLabels.whole(after.spare()) + " after upkeep, which buys ")
                        + compared(ware, before, after, Budget::spare));
            } else if (before.mostOpeningCash() != after.mostOpeningCash()) {
                lines.add(side.getLabel() + ": opening cash of up to " + NumberLabels.whole(after.mostOpeningCash())
                        + " buys " + compared(ware, before, after, Budget::mostOpeningCash));
            }
        }
        return lines.isEmpty() && GIFTS.stream().anyMatch(knob.name()::startsWith)
                ? List.of("With this scenario's options, it changes neither side's money.")
                : lines;
    }

    private static String compared(Ware ware, Budget before, Budget after, ToLongFunction<Budget> cash) {
        return ware.boughtWith(cash.applyAsLong(after), after.tuning()) + ". Before, it bought "
                + ware.boughtWith(cash.applyAsLong(before), before.tuning()) + ".";
    }
}
