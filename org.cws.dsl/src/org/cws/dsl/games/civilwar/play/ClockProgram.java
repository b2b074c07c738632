package org.cws.dsl.games.civilwar.play;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.HexFormat;

/**
 * A DOS program that runs ahead of the game. It sets the BIOS clock, from which the game seeds its dice. It then stays
 * resident and shuts the machine down after a time, so that a hung DOSBox ends even if Java was killed outright.
 */
final class ClockProgram {
    private static final double TICKS_PER_SECOND = 18.2;
    /** The clock starts over at 1,573,040; this prime leaves an hour before that. */
    private static final int START_TIMES = 1_500_007;

    private static final int STRIDE = 104_729;
    private static final int MOST_TICKS = 0xFFFF;

    private static final String CODE = ""
            + "B401 B90000 BA0000 CD1A" // set the tick count to CX:DX
            + "B81C25 BA1701 CD21" // have each tick call the handler at 0117
            + "BA2601 CD27" // exit, and stay resident up to 0126
            + "2EFF0E2401 7401 CF" // the handler counts down the word at 0124, and returns unless it is 0
            + "EAF0FF00F0" // restart the machine, upon which DOSBox exits: see DosBoxStart
            + "0000";
    private static final int CX = 0x03;
    private static final int DX = 0x06;
    private static final int COUNTDOWN = 0x24;

    private ClockProgram() {}

    static byte[] of(int seed, Duration lifetime) {
        int ticks = Math.floorMod((long) seed * STRIDE, START_TIMES);
        return ByteBuffer.wrap(HexFormat.of().parseHex(CODE.replace(" ", "")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(CX, (short) (ticks >>> Short.SIZE))
                .putShort(DX, (short) ticks)
                .putShort(COUNTDOWN, (short) Math.min(MOST_TICKS, (int) (lifetime.toSeconds() * TICKS_PER_SECOND)))
                .array();
    }
}
