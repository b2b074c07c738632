package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.OptionalInt;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.opening.OpeningBalance;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.Origins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest {
    private static OpeningBalance union(String changes) throws FileFailure {
        Scenario scenario = Sources.compile(Shown.SUMTER + "scenario Test extends Sumter { " + changes + " }")
                .last(Scenario.class);
        return new OpeningBalance(scenario.getUnion());
    }

    private static OpeningBalance shippedUnion() throws FileFailure {
        Scenario scenario = (Scenario) Formats.LEGACY
                .setsIn(List.of(Checkout.outsideData("cws-standard")))
                .get(0)
                .read("Shipped", new Diagnostics())
                .orElseThrow()
                .definition();
        return new OpeningBalance(scenario.getUnion());
    }

    @Test
    void theShippedScenarioOpensAsInTheRealGame() throws FileFailure {
        OpeningBalance union = shippedUnion();
        assertEquals(List.of(11, 23), List.of(union.cities(), union.enemy().cities()));
        assertEquals(
                List.of(190L, 241L),
                List.of(union.budget().cityIncome(), union.enemy().budget().cityIncome()));
        assertEquals(
                List.of(490L, 540L),
                List.of(union.budget().leastOpeningCash(), union.budget().mostOpeningCash()));
    }

    @Test
    void theShippedSidesLackWhatTheRulesSay() throws FileFailure {
        OpeningBalance union = shippedUnion();
        // 80% of 40 cities is 32.
        assertEquals(
                List.of(21L, 9L), List.of(union.citiesShort(), union.enemy().citiesShort()));
        // 80% of 290 + 341 is 504.8.
        assertEquals(
                List.of(215L, 164L), List.of(union.incomeShort(), union.enemy().incomeShort()));
        // 98,000 men face 71,500, and the next step above 3:1 is 100 men.
        assertEquals(
                List.of(116_600L, 222_600L),
                List.of(union.menShort(), union.enemy().menShort()));
        assertEquals(
                OptionalInt.of(24), OpeningBalance.turnsToDeadline(union.side().scenario()));
    }

    @Test
    void theComputersUnionHasMostOfTheShippedIncome() throws FileFailure {
        Scenario shipped = shippedUnion().side().scenario();
        Scenario asRebel = Origins.copy(shipped);
        asRebel.getOptions().setSide(Faction.REBEL.number());
        assertEquals(54.0, new OpeningBalance(shipped.getRebel()).incomeShare(), 0.05);
        assertEquals(38.6, new OpeningBalance(asRebel.getRebel()).incomeShare(), 0.05);
    }

    /** The example's Union has 192 from its cities, and 100 from its capital. */
    @ParameterizedTest
    @CsvSource({
        "side union, 292",
        "side rebel, 544",
        "side rebel realism off, 652",
        "side rebel balance strong_rebel, 376",
        "side rebel players 2, 292"
    })
    void onlyTheComputersUnionGetsMoreIncome(String options, long income) throws FileFailure {
        assertEquals(income, union("options { " + options + " }").income());
    }

    @Test
    void theEndingByIncomeCountsTheBonus() throws FileFailure {
        assertEquals(List.of(), Sources.variant("victory { income 60% }").codes());
        assertEquals(
                List.of("odd-ending"),
                Sources.variant("victory { income 60% } options { side rebel }").codes());
    }

    /** The example's Union has 250 + 192, and its Rebels 80 + 228. */
    @ParameterizedTest
    @CsvSource({
        "side union balance even,            442, 492, 308, 358",
        "side union balance rebel,           442, 492, 708, 758",
        "side union balance union,           442, 492, 308, 358",
        "side rebel balance strong_union,    942, 992, 308, 358",
        "side union balance rebel players 2, 442, 492, 708, 758",
        "side rebel balance union players 2, 442, 492, 308, 358"
    })
    void aFavouredSideGetsMoreCashUnlessItIsTheFirstPlayers(
            String options, long unionLow, long unionHigh, long rebelLow, long rebelHigh) throws FileFailure {
        OpeningBalance union = union("options { " + options + " }");
        assertEquals(
                List.of(unionLow, unionHigh, rebelLow, rebelHigh),
                List.of(
                        union.budget().leastOpeningCash(),
                        union.budget().mostOpeningCash(),
                        union.enemy().budget().leastOpeningCash(),
                        union.enemy().budget().mostOpeningCash()));
    }

    @ParameterizedTest
    @CsvSource({
        "May 1861, July 1861, 1",
        "May 1861, January 1862, 4",
        "April 1861, January 1862, 5",
        "May 1861, February 1862, 5",
        "April 1861, December 1861, 4",
        "May 1861, December 1863, ",
        "May 1863, January 1862, 1"
    })
    void theDeadlineFallsOnTheGamesCalendar(String begins, String deadline, Integer turns) throws FileFailure {
        assertEquals(
                turns == null ? OptionalInt.empty() : OptionalInt.of(turns),
                OpeningBalance.turnsToDeadline(union("begins " + begins + " victory { deadline " + deadline + " }")
                        .side()
                        .scenario()));
    }

    @Test
    void realismMakesEarlyIroncladsWooden() throws FileFailure {
        String fleet = "union { fleet { ironclad 2 } }";
        assertEquals(0, union(fleet).ironclads());
        assertEquals(2, union(fleet + " options { realism off }").ironclads());
        assertEquals(2, union(fleet + " begins January 1862").ironclads());
    }

    @Test
    void theWayToTheCapitalFollowsOneWayRoads() throws FileFailure {
        assertEquals(OptionalInt.of(2), union("").roadsToEnemyCapital());
        String cutOff = "rebel { capital Jacksonville } map { city Jacksonville { links oneway Savannah } }";
        assertEquals(OptionalInt.empty(), union(cutOff).roadsToEnemyCapital());
    }
}
