package org.cws.dsl.games.battleground.table.values;

import java.util.List;

/** A Battleground game, which decides a table's nations and optional fields. */
public enum Game {
    BGW(1, Nation.ALLIED, Nation.FRENCH, Nation.PRUSSIAN),
    PTW(1, Nation.ALLIED, Nation.FRENCH, Nation.PRUSSIAN),
    NIR(2, Nation.RUSSIAN, Nation.FRENCH);

    public static final int LATEST_VERSION = 2;

    private final int version;
    private final List<Nation> nations;

    Game(int version, Nation... nations) {
        this.version = version;
        this.nations = List.of(nations);
    }

    /** The game that a file is most likely from. */
    public static Game of(int version, int nationCount) {
        if (nationCount == NIR.nations.size()) {
            return NIR;
        }
        return version == BGW.version ? BGW : PTW;
    }

    /** The version that its file has unless a table says another. */
    public int version() {
        return version;
    }

    /** In the order of the file. */
    public List<Nation> nations() {
        return nations;
    }

    /** Whether a file of this version says how many guns can form extended line. */
    public static boolean hasExtendedGuns(int version) {
        return version >= LATEST_VERSION;
    }

    /** Whether its file of this version ends with golden morale and the ammunition of arriving batteries. */
    public boolean hasLastLines(int fileVersion) {
        return this == NIR && fileVersion >= LATEST_VERSION;
    }
}
