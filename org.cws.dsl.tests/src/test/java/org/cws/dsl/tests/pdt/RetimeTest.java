package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.Nation;
import org.cws.dsl.games.battleground.model.Nationality;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Supply;
import org.cws.dsl.games.battleground.table.preview.MarchRates;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.Grounds;
import org.cws.dsl.games.battleground.table.schema.Mover;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.TextEdit;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** 'retime' keeps the pace of a battle by the clock, and 'scale' takes allowances. */
class RetimeTest {
    private static ParameterTable table(String parents, String body) throws FileFailure {
        return Tables.variant(parents, body).last(ParameterTable.class);
    }

    private static int cost(ParameterTable table, Ground ground, Mover mover) {
        return CostSchema.costIn(table, ground, mover).value();
    }

    private static int allowance(ParameterTable table, Mover mover) {
        return UnitSchema.allowanceIn(table, mover.arm()).value();
    }

    private static int hexes(ParameterTable table, Ground ground, Mover mover) {
        return new MarchRates(table).hexesPerTurn(ground, mover).orElseThrow();
    }

    private static List<Integer> hexes(ParameterTable table, Ground ground) {
        return Stream.of(Mover.values())
                .map(mover -> hexes(table, ground, mover))
                .toList();
    }

    private static boolean canStep(ParameterTable table, Mover mover, Ground... grounds) {
        return Stream.of(grounds).allMatch(ground -> cost(table, ground, mover) > 0)
                && Stream.of(grounds)
                                .mapToInt(ground -> cost(table, ground, mover))
                                .sum()
                        <= allowance(table, mover);
    }

    @Test
    void tenMinutesInOneLine() throws FileFailure {
        Sources sources = Tables.variant("Borodino", "retime to 10 min");
        ParameterTable table = sources.last(ParameterTable.class);
        assertEquals(List.of(), sources.codes());
        assertEquals(
                List.of(10, 40),
                List.of(table.getTurns().getDay(), table.getTurns().getNight()));
        assertEquals(List.of(3, 4, 4, 4, 2), hexes(table, Ground.CLEAR));
        assertEquals(List.of(0, 8, 8, 8, 3), hexes(table, Ground.ROAD));
        // A stream took a twelfth of 15 minutes, which is an eighth of 10; turning took twice that.
        assertEquals(
                List.of(100, 13, 25),
                List.of(
                        allowance(table, Mover.LINE),
                        cost(table, Ground.STREAM, Mover.LINE),
                        table.getTurning().getInfantry()));
        assertEquals(
                List.of(25, 24),
                List.of(cost(table, Ground.STREAM, Mover.ARTILLERY), cost(table, Ground.UPHILL, Mover.WAGON)));
        // 1 - 0.85^(2/3) and 1 - 0.25^(2/3).
        assertEquals(
                List.of(10, 60),
                List.of(table.getFatigue().getDay(), table.getFatigue().getNight()));
        assertEquals(
                List.of(1, 36),
                List.of(
                        table.nation(Nationality.FRENCH).getAmmunitionLoss(),
                        table.getChanceBase().getAmmunition()));
    }

    @ParameterizedTest
    @CsvSource({
        "Borodino, 1",
        "Borodino, 5",
        "Borodino, 7",
        "Waterloo, 10",
        "Borodino, 20",
        "Waterloo, 30",
        "Borodino, 60",
        "Borodino5, 15",
        "Borodino5, 2",
        "WaterlooInMud, 12"
    })
    void keepsEveryPaceAndEveryStep(String parent, int minutes) throws FileFailure {
        ParameterTable before = table(parent, "");
        ParameterTable after = table(parent, "retime to " + minutes + " min");
        double ratio = (double) minutes / before.getTurns().getDay();
        for (Mover mover : Mover.values()) {
            for (Ground way : Ground.VALUES.stream().filter(Grounds::isWay).toList()) {
                int old = hexes(before, way, mover);
                assertEquals(
                        old == 0 ? 0 : Math.max(1, Math.round(old * ratio)),
                        hexes(after, way, mover),
                        way + " " + mover);
                for (Ground side : EnumSet.range(Ground.STREAM, Ground.UPHILL)) {
                    String step = mover + " over " + side + " into " + way;
                    assertTrue(!canStep(before, mover, way, side) || canStep(after, mover, way, side), step);
                    assertTrue(
                            side == Ground.UPHILL
                                    || !canStep(before, mover, way, side, Ground.UPHILL)
                                    || canStep(after, mover, way, side, Ground.UPHILL),
                            step);
                }
            }
        }
        for (Nation nation : before.getNations()) {
            for (Property<Integer> loss : NationSchema.LEADER_LOSSES) {
                double exact = 1
                        - Math.pow(
                                1
                                        - (double) loss.of(nation).value()
                                                / before.getChanceBase().getLeaders(),
                                ratio);
                assertEquals(
                        exact,
                        (double) loss.of(after.nation(nation.getName())).value()
                                / after.getChanceBase().getLeaders(),
                        exact / 100);
            }
        }
    }

    @Test
    void lossesScaleAsScaleDoesIt() throws FileFailure {
        ParameterTable retimed = table("Borodino", "retime to 10 min");
        ParameterTable scaled = table("Borodino", "scale fire table, melee table by 2/3");
        assertTrue(EcoreUtil.equals(scaled.getFireTable(), retimed.getFireTable()));
        assertTrue(EcoreUtil.equals(scaled.getMeleeTable(), retimed.getMeleeTable()));
    }

    @Test
    void theSameLengthChangesNothing() throws FileFailure {
        assertEquals(
                Tables.lines("Borodino"),
                Tables.variant("Borodino", "retime to 15 min").lines(Tables.FILE));
    }

    @Test
    void valuesInTheSameBodyWinAndTheRestFitsThem() throws FileFailure {
        Sources sources = Tables.variant("Borodino", """
            terrain { columns cavalry  forest: 50 }
            retime to 10 min
            turns { night 60 min }  allowance { infantry 24 }  chance_base { leaders 300 }  fatigue { day 7% }
            change fire table { 2: 0 0 0 0 0 0 0 0 0 0 0 9 }""");
        ParameterTable table = sources.last(ParameterTable.class);
        assertEquals(List.of(), sources.codes());
        assertEquals(
                List.of(50, 60, 24, 300, 7, 9),
                List.of(
                        cost(table, Ground.FOREST, Mover.CAVALRY),
                        table.getTurns().getNight(),
                        allowance(table, Mover.LINE),
                        table.getChanceBase().getLeaders(),
                        table.getFatigue().getDay(),
                        table.getFireTable().get(0).getResults().get(11)));
        assertEquals(List.of(3, 4, 4, 4, 2), hexes(table, Ground.CLEAR));
        assertEquals(
                List.of(75, 4),
                List.of(
                        table.getFatigue().getNight(),
                        table.nation(Nationality.FRENCH).getFireWound()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"Borodino, Mud, Ten; 1", "Borodino, Ten, Mud; 2"})
    void combinesWithWeatherInEitherOrder(String parents, int line) throws FileFailure {
        ParameterTable table = Sources.compile(
                        Tables.USES + "abstract pdt Ten { retime to 10 min }  pdt Wet extends " + parents + " { }")
                .last(ParameterTable.class);
        assertEquals(10, table.getTurns().getDay());
        assertEquals(line, hexes(table, Ground.CLEAR, Mover.LINE));
    }

    /** The manual sets these beside the club's table. */
    @Test
    void fiveMinutesBesideTheClubsTable() throws FileFailure {
        ParameterTable ours = table("Borodino", "retime to 5 min");
        ParameterTable clubs = table("Borodino5", "");
        assertTrue(EcoreUtil.equals(clubs.getTurns(), ours.getTurns()));
        assertTrue(EcoreUtil.equals(clubs.getAllowance(), ours.getAllowance()));
        assertEquals(
                List.of(List.of(1, 2, 2, 2, 1), List.of(3, 3, 4, 3, 2)),
                List.of(hexes(ours, Ground.CLEAR), hexes(clubs, Ground.CLEAR)));
        assertEquals(
                List.of(List.of(0, 4, 4, 4, 2), List.of(0, 4, 5, 4, 2)),
                List.of(hexes(ours, Ground.ROAD), hexes(clubs, Ground.ROAD)));
        assertEquals(
                List.of(50, 100, 5, 37, 71, 296),
                List.of(
                        ours.getTurning().getInfantry(),
                        ours.getAboutFace().getInfantry(),
                        ours.getFatigue().getDay(),
                        ours.getFatigue().getNight(),
                        ours.getChanceBase().getAmmunition(),
                        ours.getChanceBase().getLeaders()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        retime to 10 min turns { day 5 min }                | unchanged-rates
        retime to 10 min terrain { forest: 5 4 6 8 8 }      | value-before-retime
        retime to 10 min terrain { forest: no no no no no } | ''
        retime to 10 min retime to 5 min                    | repeated-property
        retime to 0 min                                     | out-of-range
        retime to 10                                        | wrong-unit
        remove retime                                       | nothing-to-remove
        scale line in allowance by 50%                      | unknown-name
        """)
    void reportsWhatCannotBeMeant(String body, String code) throws FileFailure {
        assertEquals(code, String.join(" ", Tables.variant("Borodino", body).codes()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "allowance by 150%; 18 18 18 15",
                "allowances by 4/3; 16 16 16 13",
                "infantry, wagon in allowance by 125%; 15 12 12 13"
            })
    void scaleTakesAllowances(String scale, String allowances) throws FileFailure {
        List<String> expected = Tables.lines("Borodino");
        expected.set(expected.indexOf("12 12 12 10"), allowances);
        assertEquals(expected, Tables.variant("Borodino", "scale " + scale).lines(Tables.FILE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "turns { day 10 min }; retime to 10 min",
                "turns { day 5 min  night 30 min }; retime to 5 min\\nturns { day 5 min  night 30 min }"
            })
    void isTheFixOfUnchangedRates(String body, String fixed) throws FileFailure {
        TextEdit edit = Tables.variant("Borodino", body)
                .diagnostics()
                .get(0)
                .details()
                .fixes()
                .get(0)
                .edits()
                .get(0);
        assertEquals(
                List.of(body, fixed.translateEscapes()), List.of(edit.span().text(), edit.replacement()));
        assertEquals(List.of(), Tables.variant("Borodino", edit.replacement()).codes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"retime", "to"})
    void theNewWordsAreStillNames(String word) throws FileFailure {
        assertEquals(
                10,
                Sources.compile(Tables.USES
                                + "abstract pdt @ { retime to 10 min }  pdt T extends Borodino, @ { }"
                                        .replace("@", word))
                        .last(ParameterTable.class)
                        .getTurns()
                        .getDay());
        assertEquals(
                word,
                Sources.compile("supply @ { division @ 4 battalions }".replace("@", word))
                        .last(Supply.class)
                        .getDivisions()
                        .get(0)
                        .getName());
    }
}
