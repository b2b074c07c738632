package org.cws.dsl.games.civilwar.play;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;

/**
 * A DOS program that stays resident, and copies the board from the game's memory to a file when a turn has ended. The
 * script could not open the game's reports instead, since it never knows which menu its keys will land in. The
 * addresses are those of 1.57, whose stack segment holds its shared variables.
 */
final class RecorderProgram {
    /** It must exist before the game starts. */
    static final String BOARDS = "BOARDS.BIN";

    private static final String CODE = ""
            + "B82135 CD21 891E8E01 8C069001" // keep the address of DOS's services at 018E
            + "B425 BA1901 CD21" // have each call of them go to 0119 first
            + "BAAF01 CD27" // exit, and stay resident up to 01AF
            + "80FC40 756F 83FB01 756A" // pass on all but a write to standard output, which is one character
            + "6660 1E 89D6" // save the registers
            + "2E66A19201 66C1E002 3204 2E66A39201" // hash the last 16 characters, at 0192
            + "663D%08X 7408 663D%08X 7542" // pass on, unless they are one of two headlines
            + "3666A18C06 0E 1F 663B069601 7434 66A39601" // and the date, at 068C, differs from the last, at 0196
            + "B8013D BAA401 CD21 7226 93" // open the file that is named at 01A4
            + "B80242 31C9 31D2 CD21" // go to its end
            + "BE9A01 2E8B3C 36C515" // for each address from 019A on, find the array that it describes
            + "B95200 B440 CD21 4646 81FEA401 72EB" // and write 41 numbers of it
            + "B43E CD21" // close the file
            + "1F 6661 EA00000000" // restore the registers, and pass on
            + "00000000 00000000"
            + "1601 0204 6404 A201 B007"; // owners, armies' cities, armies' sizes, cash and victory points

    private static final int ARRAY = 41;
    private static final int OWNERS = 0;
    private static final int ARMY_CITIES = ARRAY;
    private static final int ARMY_SIZES = 2 * ARRAY;
    private static final int CASH = 3 * ARRAY;
    private static final int POINTS = 4 * ARRAY;
    private static final int BOARD = 5 * ARRAY;
    private static final int ARMIES_OF_A_SIDE = 20;
    private static final int MEN_PER_UNIT = 100;

    private RecorderProgram() {}

    static byte[] bytes() {
        String code = CODE.formatted(hash("Input your decis"), hash("END GAME VICTORY"))
                .replace(" ", "");
        HexFormat hex = HexFormat.of();
        return hex.parseHex(code + hex.formatHex((BOARDS + "\0").getBytes(StandardCharsets.US_ASCII)));
    }

    /** With its lowest byte first. */
    private static int hash(String headline) {
        return Integer.reverseBytes(headline.chars().reduce(0, (hash, next) -> hash << 2 ^ next));
    }

    /** The whole boards in the file, from the opening on. */
    static List<Board> boardsIn(byte[] file) {
        ShortBuffer numbers =
                ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        List<Board> boards = new ArrayList<>();
        for (int start = 0; start + BOARD <= numbers.limit(); start += BOARD) {
            ShortBuffer board = numbers.slice(start, BOARD);
            boards.add(new Board(
                    IntStream.range(1, ARRAY)
                            .mapToObj(city -> (int) board.get(OWNERS + city))
                            .toList(),
                    assets(board, Faction.UNION),
                    assets(board, Faction.REBEL)));
        }
        return boards;
    }

    /** The game shows victory points below 0 as 0. */
    private static Board.Assets assets(ShortBuffer board, Faction side) {
        int strength = IntStream.rangeClosed(side.ordinal() * ARMIES_OF_A_SIDE + 1, side.number() * ARMIES_OF_A_SIDE)
                .filter(army -> board.get(ARMY_CITIES + army) > 0)
                .map(army -> board.get(ARMY_SIZES + army))
                .sum();
        return new Board.Assets(
                strength * MEN_PER_UNIT,
                board.get(CASH + side.number()),
                Math.max(0, board.get(POINTS + side.number())));
    }
}
