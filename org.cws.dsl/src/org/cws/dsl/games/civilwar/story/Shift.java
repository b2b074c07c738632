package org.cws.dsl.games.civilwar.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.games.civilwar.play.PlayerRole;
import org.cws.dsl.games.civilwar.play.TestedGame;

/**
 * How much higher a gauge stands in a scenario than in its base, seed for seed.
 *
 * @param seat nothing for all the games together
 * @param games how many seeds both scenarios played without a crash or hang
 * @param size nothing if the games are too few
 */
public record Shift(Gauge gauge, Optional<PlayerRole> seat, int games, Optional<MeanInterval> size) {
    /** What the games show. */
    public enum Finding {
        HIGHER,
        LOWER,
        /** Every seed gave the same figure in both. */
        SAME,
        /** The games are too few to tell. */
        UNKNOWN;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** That of all the games, and then that of each seat. */
    public static List<Shift> of(Gauge gauge, List<TestedGame> base, List<TestedGame> games) {
        Map<Integer, TestedGame> before = base.stream()
                .filter(TestedGame::isComplete)
                .collect(Collectors.toMap(TestedGame::seed, Function.identity()));
        List<Optional<PlayerRole>> seats = new ArrayList<>(List.of(Optional.empty()));
        games.stream().map(TestedGame::seat).distinct().sorted().forEach(seat -> seats.add(Optional.of(seat)));
        List<Shift> shifts = new ArrayList<>();
        for (Optional<PlayerRole> seat : seats) {
            double[] differences = games.stream()
                    .filter(game -> game.isComplete() && before.containsKey(game.seed()))
                    .filter(game -> seat.map(game.seat()::equals).orElse(true))
                    .mapToDouble(game -> gauge.in(game) - gauge.in(before.get(game.seed())))
                    .toArray();
            shifts.add(new Shift(gauge, seat, differences.length, MeanInterval.of(differences)));
        }
        return shifts;
    }

    public Finding finding() {
        return size.map(Shift::findingOf).orElse(Finding.UNKNOWN);
    }

    private static Finding findingOf(MeanInterval size) {
        if (size.low() > 0) {
            return Finding.HIGHER;
        } else if (size.high() < 0) {
            return Finding.LOWER;
        }
        return size.margin() == 0 ? Finding.SAME : Finding.UNKNOWN;
    }
}
