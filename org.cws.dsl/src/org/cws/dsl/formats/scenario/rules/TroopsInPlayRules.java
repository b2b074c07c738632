package org.cws.dsl.formats.scenario.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.scenario.model.Army;
import org.cws.dsl.formats.scenario.model.City;
import org.cws.dsl.formats.scenario.model.Roster;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.model.Side;
import org.cws.dsl.formats.scenario.schema.Faction;
import org.cws.dsl.formats.scenario.schema.MapSchema;
import org.cws.dsl.formats.scenario.schema.ScenarioCodes;
import org.cws.dsl.formats.scenario.schema.SideSchema;
import org.cws.dsl.formats.scenario.values.Tuning;
import org.cws.dsl.text.Wording;

/** Foretells the crashes and endless loops in play that come of too many armies, or too large ones. */
final class TroopsInPlayRules {
    /** An army beside a city threatens it in full, and by a tenth more through each of the city's five other roads. */
    private static final int MOST_TOGETHER = (int) (Short.MAX_VALUE / 1.5);

    private static final String THREAT = "the game adds up the threat to each city, and stops with \"Overflow\"";

    private final Scenario scenario;
    private final Diagnostics diagnostics;

    TroopsInPlayRules(Scenario scenario, Diagnostics diagnostics) {
        this.scenario = scenario;
        this.diagnostics = diagnostics;
    }

    void check() {
        for (Side side : scenario.sides()) {
            threat(side);
            if (scenario.isComputer(side.faction()) && (side.faction() == Faction.UNION || !scenario.hasRealism())) {
                invasion(side);
            }
        }
        if (scenario.hasRealism() && EconomyRules.totalIncome(scenario.map()) <= EconomyRules.MOST_INCOME) {
            scenario.map().cities().stream()
                    .filter(city -> city.values().isSound(MapSchema.INCOME))
                    .forEach(this::recruits);
        }
    }

    private void threat(Side side) {
        if (ArmyRules.hasSoundStrength(side) && side.strength() > MOST_TOGETHER && side.strength() <= Short.MAX_VALUE) {
            Army largest = Collections.max(side.armies(), Comparator.comparingInt(Army::strength));
            diagnostics.add(ScenarioCodes.THREAT_CRASH
                    .at(
                            largest.values().get(SideSchema.STRENGTH).origin(),
                            "the " + side.faction().title() + " side has " + men(side.strength()) + ", and more than "
                                    + men(MOST_TOGETHER) + " near one city can crash the game")
                    .pointer("its largest army")
                    .note(THREAT)
                    .help("make the armies smaller, and leave room for them to grow"));
        }
    }

    /** Each landing makes an army. Even a map without neutral ports can get one, by a riot. */
    private void invasion(Side side) {
        List<Army> armies = side.armies();
        long ports = scenario.map().cities().stream()
                .filter(city -> city.takesShips() && city.values().isSound(MapSchema.OWNER) && city.owner() == 0)
                .count();
        long safe = Roster.SIZE - Math.max(1, ports);
        if (safe > 0 && armies.size() > safe && armies.size() <= Roster.SIZE) {
            diagnostics.add(ScenarioCodes.INVASION_HANG
                    .at(
                            armies.get((int) safe).commander().origin(),
                            "the computer's " + side.faction().title() + " side has " + armies.size()
                                    + " armies, so a landing at a neutral port can hang the game")
                    .pointer("this is the first too many")
                    .note("with " + scenario.tuning().navy().shipsToInvade()
                            + " ships there it lands a new army; once it has " + Roster.SIZE
                            + ", \"No more commanders\" repeats for ever")
                    .help("start it with " + safe + " armies at most"));
        }
    }

    private void recruits(City city) {
        Tuning.Recruits recruits = scenario.tuning().recruits();
        long size = recruits.at(city.income());
        if (size > MOST_TOGETHER) {
            diagnostics.add(ScenarioCodes.RECRUIT_CRASH
                    .at(
                            city.values().get(MapSchema.INCOME).origin(),
                            "with income " + city.income() + ", " + city.name() + " recruits " + men(size)
                                    + " at once, which can crash the game")
                    .note(
                            size > Short.MAX_VALUE
                                    ? "the new army's size turns negative, and the game later stops with \"Overflow\""
                                    : THREAT)
                    .help("keep its income far below " + (recruits.incomeFor(MOST_TOGETHER) + 1)
                            + ", or write: options { realism off }"));
        }
    }

    private static String men(long hundreds) {
        return Wording.grouped(hundreds * SideSchema.MEN.step()) + " men";
    }
}
