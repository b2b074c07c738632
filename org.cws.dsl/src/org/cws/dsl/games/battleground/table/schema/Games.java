package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.games.battleground.model.Game;
import org.cws.dsl.games.battleground.model.Nationality;

/** Which nations and optional fields the table of each game has. */
public final class Games {
    public static final int LATEST_VERSION = 2;

    private Games() {}

    /** The game that a file is most likely from. */
    public static Game of(int version, int nationCount) {
        if (nationCount == nations(Game.NIR).size()) {
            return Game.NIR;
        }
        return version == usualVersion(Game.BGW) ? Game.BGW : Game.PTW;
    }

    public static int usualVersion(Game game) {
        return game == Game.NIR ? LATEST_VERSION : 1;
    }

    /** In the order of the file. */
    public static List<Nationality> nations(Game game) {
        return game == Game.NIR
                ? List.of(Nationality.RUSSIAN, Nationality.FRENCH)
                : List.of(Nationality.ALLIED, Nationality.FRENCH, Nationality.PRUSSIAN);
    }

    /** Whether a file of this version says how many guns can form extended line. */
    public static boolean hasExtendedGuns(int version) {
        return version >= LATEST_VERSION;
    }

    /** Whether a file ends with golden morale and the ammunition of arriving batteries. */
    public static boolean hasLastLines(Game game, int version) {
        return game == Game.NIR && version >= LATEST_VERSION;
    }
}
