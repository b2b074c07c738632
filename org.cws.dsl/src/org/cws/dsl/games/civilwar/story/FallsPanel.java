package org.cws.dsl.games.civilwar.story;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.scenario.preview.CityShareMap;
import org.cws.dsl.text.Wording;

/** The map of how often each city fell, over the games of one seat. */
record FallsPanel(Story story, List<TestedGame> games) {
    Panel panel(String title) {
        return new Panel(
                title,
                CityShareMap.of(story.scenario().definition(), this::falls),
                "The dark part of a disc is the share of " + Wording.count(games.size(), "game")
                        + " in which the city changed hands. The tint shows who holds it at the opening.");
    }

    private CityShareMap.Share falls(int city) {
        IntSummaryStatistics turns = games.stream()
                .flatMapToInt(game -> IntStream.range(1, game.boards().size())
                        .filter(turn -> game.boardAfter(turn).owner(city)
                                != game.boardAfter(0).owner(city))
                        .limit(1))
                .summaryStatistics();
        return new CityShareMap.Share(
                turns.getCount() / (double) games.size(),
                turns.getCount() == 0
                        ? "never fell"
                        : "fell in " + turns.getCount() + " of " + Wording.count(games.size(), "game") + ", in turn "
                                + NumberLabels.range(turns.getMin(), turns.getMax()));
    }
}
