package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What stops the game in play is foretold, and what lies just short of that is not. */
class FailuresInPlayTest {
    private static String foretold(List<Diagnostic> findings) {
        return findings.stream()
                .map(Diagnostic::code)
                .filter(ScenarioCodes.IN_PLAY::contains)
                .map(code -> code.id())
                .sorted()
                .collect(Collectors.joining(" "));
    }

    private static void assertForetells(String expected, String changes) throws FileFailure {
        Sources variant = Sources.variant(changes);
        assertEquals(
                List.of(),
                variant.diagnostics().stream().filter(Diagnostic::isFirmError).toList());
        assertEquals(expected == null ? "" : expected, foretold(variant.diagnostics()));
    }

    /** Each of these sources stopped the DOS game. */
    @ParameterizedTest
    @CsvSource({
        "balance-raw, event-crash",
        "delay-fraction, utility-menu-crash",
        "huge-army, threat-crash",
        "high-rating, march-crash",
        "income-gone, income-crash",
        "month-notice, notice-crash",
        "raid-no-income, raid-crash",
        "raid-overflow, raid-crash",
        "raid-zero-cash, raid-crash",
        "range-max, battle-hang",
        "recruit-wrap, planning-crash recruit-crash",
        "side-notice, notice-crash planning-crash recruit-crash",
        "sound-raw, utility-menu-crash",
        "supply-overflow, supply-crash",
        "twenty-armies, invasion-hang",
        "twenty-armies-at-once, invasion-hang"
    })
    void aCrashIsForetoldInItsSourceAndInItsGameFiles(String name, String code, @TempDir Path game)
            throws IOException, FileFailure {
        Sources source = Sources.compile(Files.readString(Checkout.RESOURCES.resolve("crashes/" + name + ".cws")));
        assertEquals(code, foretold(source.diagnostics()));

        for (OutputFile file : source.definitions().get(0).files()) {
            Files.write(game.resolve(file.name()), file.bytes());
        }
        Diagnostics legacy = new Diagnostics();
        Formats.LEGACY.setsIn(List.of(game)).get(0).read("Game", legacy);
        assertEquals(code, foretold(legacy.list()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            raid-crash         | rebel { cash 0 }
                               | rebel { cash 1 }
                               | rebel { cash -1 }
            raid-crash         | union { cash 0 }
                               | rebel { cash 0 } options { balance rebel }
            raid-crash         | rebel { cash -400 } options { balance rebel }
            raid-crash         | rebel { cash 0 } union { remove fleet }
                               | rebel { cash 0 } union { remove fleet } map { city Philadelphia { owner neutral } }
            raid-crash         | union { fleet { wooden 13 } } rebel { cash 25206 }
                               | union { fleet { wooden 13 } } rebel { cash 25205 }
            raid-crash         | union { fleet { wooden 13 } } rebel { cash -25206 }
                               | union { fleet { wooden 10 } } rebel { cash 31000 }
            raid-crash         | map { city Atlanta { income 0 } } victory { capital off }
                               | map { city Atlanta { income 1 } } victory { capital off }
                               | map { city Atlanta { income 0 } }
            march-crash        | rebel { commanders { Jackson 664 } }
                               | rebel { commanders { Jackson 663 } }
            supply-crash       | rebel { army Bragg { 600 men } }
                               | rebel { army Bragg { 700 men } }
            supply-crash       | rebel { cash 31000  army Bragg { 900 men } }
                               | rebel { cash 31000  army Bragg { 1_000 men } }
            utility-menu-crash | options { delay 1.25 s }
                               | options { delay 1.5 s }
                               | options { delay 1.50 s }
                               | options { delay 0.125 s }
            utility-menu-crash | options { delay 1000 s }
                               | options { delay 999 s }
            utility-menu-crash | options { sound raw 7 }
                               | options { sound raw 6 }
            utility-menu-crash | options { graphics raw 100 }
                               | options { graphics raw 99 }
            utility-menu-crash | options { aggression raw -1000 }
                               | options { aggression raw -999 }
            planning-crash     | options { aggression raw 800 }
                               | options { aggression raw 700 }
                               | options { aggression raw 1000  players 2 }
            battle-hang        | combat { range 32767 }
                               | combat { range 32766 }
            threat-crash       | rebel { army Beauregard { 2_153_500 men } }
                               | rebel { army Beauregard { 2_153_400 men } }
            recruit-crash      | map { city Manassas { income 400 } }
                               | map { city Manassas { income 300 } }
            recruit-crash      | map { city Manassas { income 300 } } rebel { cash 2000 }
            planning-crash     | map { city Manassas { income 1000 } } options { realism off }
                               | map { city Manassas { income 900 } } options { realism off }
            event-crash        | options { balance raw 7 }
                               | options { balance raw 6 }
            event-crash        | options { balance raw -1 }
                               | options { balance raw 0 }
            notice-crash       | victory { income 100% } rebel "Confederate States of Americ"
                               | victory { income 100% } rebel "Confederate States of Ameri"
                               | victory { income 99% } rebel "Confederate States of Americ"
            notice-crash       | victory { ratio 10000:1 } rebel "Confederate States of Americ"
                               | victory { ratio 9999:1 } rebel "Confederate States of Americ"
            notice-crash       | victory { deadline May 10000 } months { May "MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM" }
                               | victory { deadline May 10000 } months { May "MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM" }
                               | victory { deadline May 9999 } months { May "MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM" }
            """)
    void theFindingBeginsAtTheBoundary(String code, String changes) throws FileFailure {
        assertForetells(code, changes);
    }

    /** The example has one neutral port, and four armies a side. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            invasion-hang | union | 20 | options { side rebel }
                          | union | 19 | options { side rebel }
            invasion-hang | union | 19 | options { side rebel } map { city Savannah { owner neutral } }
                          | union | 20 | options { side union }
                          | union | 20 | options { side rebel  players 2 }
            invasion-hang | rebel | 20 | options { realism off }
                          | rebel | 20 | options { realism on }
            """)
    void theComputerNeedsACommanderForEachLanding(String code, String side, int armies, String changes)
            throws FileFailure {
        Scenario sumter = Sources.variant("").last(Scenario.class);
        boolean union = side.equals("union");
        String added = (union ? sumter.getUnion() : sumter.getRebel())
                .getCommanders().subList(4, armies).stream()
                        .map(commander -> "army " + commander.getName() + " at " + (union ? "Washington" : "Richmond")
                                + " { 5_000 men  supply 5 }")
                        .collect(Collectors.joining("\n"));
        assertForetells(code, side + " { " + added + " } " + changes);
    }

    @ParameterizedTest
    @CsvSource({"income-crash, 0, union", ", 1, union", ", 0, rebel"})
    void anyIncomeBesidesTheCapitalsIsEnough(String code, int atlanta, String player) throws FileFailure {
        Stream<String> cities = Sources.variant("").last(Scenario.class).getMap().getCities().stream()
                .map(city -> city.getName())
                .map(name -> "city " + name + " { income " + (name.equals("Atlanta") ? atlanta : 0) + " }");
        assertForetells(code, cities.collect(Collectors.joining("\n", "map { ", " } options { side " + player + " }")));
    }
}
