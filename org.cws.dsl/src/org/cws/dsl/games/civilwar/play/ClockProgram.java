package org.cws.dsl.games.civilwar.play;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.HexFormat;

/**
 * A DOS program that runs ahead of the game, and takes over the timer.
 *
 * <ul>
 *   <li>It stops the BIOS clock at a time that stands for the seed, since the game seeds its dice from that clock.
 *   <li>It makes the timer tick every 1.7 microseconds. DOSBox spends an emulated microsecond on each access to the
 *       graphics card, and then sleeps until the real clock has caught up; but not if a tick is about to come.
 *   <li>It shuts the machine down after a time, so that a hung DOSBox ends even if Java was killed outright.
 * </ul>
 */
final class ClockProgram {
    /** A quarter of those in an emulated second, since no computer keeps up with the speed that is asked of DOSBox. */
    private static final long TICKS_PER_SECOND = 1_193_182 / 2 / 4;
    /** A day has 1,573,040 ticks of the BIOS clock; this is a prime below that. */
    private static final int START_TIMES = 1_500_007;

    private static final int STRIDE = 104_729;

    /** A tick must touch no port: where that still costs its microsecond, the next tick would be due at once. */
    private static final String CODE = ""
            + "FA E421 50 B011 E620 B008 E621" // set up the interrupt controller as it was,
            + "B004 E621 B003 E621 58 E621 FB" // but so that no tick needs acknowledging
            + "B80825 BA4301 CD21" // have each tick call 0143, and no longer the BIOS
            + "B401 B90000 BA0000 CD1A" // set the clock to CX:DX
            + "B82135 CD21 891E6101 8C066301" // keep the address of DOS's services at 0161
            + "B425 BA5101 CD21" // have each call of them go to 0151 first
            + "BA6901 CD27" // exit, and stay resident up to 0169
            + "2E66FF0E6501 7401 CF" // a tick counts down the number at 0165, and returns unless it is 0
            + "EAF0FF00F0" // restart the machine, upon which DOSBox exits: see DosBoxStart
            + "80FC3F 750A 50 B002 E640 B000 E640 58" // each read sets the timer's period, which a sound resets
            + "EA00000000" // pass on to DOS
            + "00000000";

    private static final int CX = 0x23;
    private static final int DX = 0x26;
    private static final int COUNTDOWN = 0x65;

    private ClockProgram() {}

    static byte[] of(int seed, Duration lifetime) {
        int ticks = Math.floorMod((long) seed * STRIDE, START_TIMES);
        return ByteBuffer.wrap(HexFormat.of().parseHex(CODE.replace(" ", "")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(CX, (short) (ticks >>> Short.SIZE))
                .putShort(DX, (short) ticks)
                .putInt(COUNTDOWN, (int) Math.min(Integer.MAX_VALUE, lifetime.toSeconds() * TICKS_PER_SECOND))
                .array();
    }
}
