package org.cws.dsl.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import org.cws.dsl.games.civilwar.play.Board;
import org.cws.dsl.games.civilwar.play.FailureSite;
import org.cws.dsl.games.civilwar.play.PlayerRole;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.play.Verdict;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.story.Gauge;
import org.cws.dsl.games.civilwar.story.Shift;
import org.cws.dsl.games.civilwar.story.SideFigure;
import org.cws.dsl.games.civilwar.story.Story;

/** A playtest as JSON. */
final class PlaytestJson {
    private PlaytestJson() {}

    /** The games; with a base, an object that has those of both, and the shifts. */
    static JsonElement of(Story story) {
        if (story.base().isEmpty()) {
            return games(story);
        }
        JsonArray shifts = new JsonArray();
        for (Gauge gauge : Gauge.values()) {
            story.shifts(gauge).forEach(shift -> shifts.add(shift(shift)));
        }
        JsonObject object = new JsonObject();
        object.add("shifts", shifts);
        object.add("games", games(story));
        object.add("baseGames", games(story.base().get()));
        return object;
    }

    private static JsonObject shift(Shift shift) {
        JsonObject object = new JsonObject();
        object.addProperty("measure", shift.gauge().word());
        object.addProperty("side", shift.seat().map(PlayerRole::word).orElse("all"));
        object.addProperty("games", shift.games());
        object.addProperty("finding", shift.finding().word());
        shift.size().ifPresent(size -> {
            object.addProperty("mean", size.mean());
            object.addProperty("low", size.low());
            object.addProperty("high", size.high());
        });
        return object;
    }

    private static JsonArray games(Story story) {
        JsonArray array = new JsonArray();
        story.games().forEach(game -> array.add(game(game)));
        return array;
    }

    private static JsonObject game(TestedGame game) {
        Verdict verdict = game.verdict();
        JsonObject object = new JsonObject();
        object.addProperty("seed", game.seed());
        object.addProperty("side", game.seat().word());
        object.addProperty("outcome", verdict.outcome().word());
        object.addProperty("turns", verdict.turns());
        object.addProperty("lastTurn", verdict.lastTurn());
        object.addProperty("message", verdict.message());
        object.addProperty("cause", verdict.site().map(FailureSite::cause).orElse(""));
        object.addProperty("code", verdict.site().map(site -> site.rule().id()).orElse(""));
        JsonArray record = new JsonArray();
        for (int turn = 0; turn < game.boards().size(); turn++) {
            record.add(turn(game.boards(), turn));
        }
        object.add("record", record);
        return object;
    }

    private static JsonObject turn(List<Board> boards, int turn) {
        Board board = boards.get(turn);
        JsonObject object = new JsonObject();
        object.addProperty("turn", turn);
        for (Faction side : Faction.values()) {
            JsonObject figures = new JsonObject();
            for (SideFigure figure : SideFigure.values()) {
                figures.addProperty(figure.word(), figure.on(board, side));
            }
            JsonArray taken = new JsonArray();
            JsonArray lost = new JsonArray();
            Board before = boards.get(Math.max(0, turn - 1));
            for (int city : board.changedSince(before)) {
                if (board.owner(city) == side.number()) {
                    taken.add(city);
                } else if (before.owner(city) == side.number()) {
                    lost.add(city);
                }
            }
            figures.add("taken", taken);
            figures.add("lost", lost);
            object.add(side.name().toLowerCase(Locale.ROOT), figures);
        }
        return object;
    }
}
