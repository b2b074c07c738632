package org.cws.dsl.tests.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.cws.dsl.games.civilwar.play.FailureSite;
import org.cws.dsl.games.civilwar.play.GameEnding;
import org.cws.dsl.games.civilwar.play.Transcript;
import org.cws.dsl.games.civilwar.play.Verdict;
import org.junit.jupiter.api.Test;

/** Reading what the DOS game prints. */
class TranscriptTest {
    private static final Verdict WON =
            new Verdict(GameEnding.ENDED, 3, 3, "Rebel SIDE IS WINNING: 80% CITIES CONTROLLED", Optional.empty());

    @Test
    void readsAnEnding() throws IOException {
        assertEquals(Optional.of(WON), verdict(PlayFixtures.recorded("war.txt"), 30));
    }

    @Test
    void ignoresWhatFollowsTheLastTurn() throws IOException {
        assertEquals(
                Optional.of(new Verdict(GameEnding.UNDECIDED, 1, 1, "", Optional.empty())),
                verdict(PlayFixtures.recorded("crash.txt"), 1));
    }

    @Test
    void takesAnOverriddenEndingAsTheEnd() throws IOException {
        String war = PlayFixtures.recorded("war.txt");
        assertEquals(Optional.of(WON), verdict(war.replace("Game Over", PlayFixtures.unfinishedWar()), 30));
    }

    @Test
    void readsACrashWithItsTurnAndSite() throws IOException {
        assertEquals(
                Optional.of(new Verdict(
                        GameEnding.CRASHED,
                        1,
                        2,
                        "Illegal function call in module CWSMENU at address 1D6D:1BA2",
                        Optional.of(FailureSite.MENU))),
                verdict(PlayFixtures.recorded("crash.txt"), 30));
    }

    @Test
    void putsACrashOfTheClosingScreensInTheLastTurn() throws IOException {
        String crash = "Overflow in module CWSTRAT2 at address 1137:0001";
        assertEquals(
                Optional.of(new Verdict(GameEnding.CRASHED, 3, 3, crash, Optional.empty())),
                verdict(PlayFixtures.recorded("war.txt").replace("Game Over", crash), 30));
    }

    @Test
    void takesOneLineOverAndOverForAHang() throws IOException {
        String loop = "No more Union commanders available\r\n   \r\n";
        assertEquals(Optional.empty(), verdict(PlayFixtures.unfinishedWar() + loop.repeat(200), 30));
        Verdict verdict =
                verdict(PlayFixtures.unfinishedWar() + loop.repeat(600), 30).orElseThrow();
        assertEquals(GameEnding.HUNG, verdict.outcome());
        assertEquals(Optional.of(FailureSite.LANDING), verdict.site());
    }

    /** Byte by byte, as output may arrive. */
    private static Optional<Verdict> verdict(String output, int turns) {
        Transcript transcript = new Transcript(turns);
        for (byte next : output.getBytes(StandardCharsets.US_ASCII)) {
            transcript.append(new byte[] {next});
        }
        return transcript.verdict();
    }
}
