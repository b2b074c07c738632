package org.cws.dsl.games.civilwar.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;

/** The places where DOS 1.57 is known to fail, each with the rule that guards it. */
public enum FailureSite {
    RAID("a raid on a side without income", ScenarioCodes.RAID_CRASH, "CWSTRAT:F200"),
    PLUNDER("a first-turn raid on a side with too much cash", ScenarioCodes.RAID_CRASH, "CWSTRAT:F1CF"),
    UPKEEP("an army has grown until its size turned negative", ScenarioCodes.RECRUIT_CRASH, "CWSTRAT:8114"),
    PLANNING(
            "the computer scored an attack higher than the game can count",
            ScenarioCodes.PLANNING_CRASH,
            "CWSTRAT2:2A6D"),
    EVENT("an event gives a negative number of ships", ScenarioCodes.EVENT_CRASH, "CWSTRAT2:30B9"),
    SUPPLY("a tiny army is supplied from a full treasury", ScenarioCodes.SUPPLY_CRASH, "CWSTRAT2:66D9"),
    MENU("a line is too wide for its menu", ScenarioCodes.UTILITY_MENU_CRASH, "CWSMENU:1BA2"),
    THREAT("too many men stand near one city", ScenarioCodes.THREAT_CRASH, "CWSTRAT2:C4F6"),
    NOTICE("a notice is too long for the screen", ScenarioCodes.NOTICE_CRASH, "CWSTRAT2:3E33"),
    INCOME("neither side has any income", ScenarioCodes.INCOME_CRASH, "CWSTRAT2:BA76"),
    /** Corrupt memory may fail anywhere; it was seen to here. */
    MARCH("an army that does not exist has moved", ScenarioCodes.MARCH_CRASH, "CWSTRAT:3AD6", "CWSTRAT:CFAA"),
    LANDING("a computer side with 20 armies tries to land another", ScenarioCodes.INVASION_HANG),
    BATTLE("no throw of the dice can decide a battle", ScenarioCodes.BATTLE_HANG);

    private final String cause;
    private final Code rule;
    private final List<String> addresses;

    /** An address is a module and an offset. The segment is left out, since it depends on where DOS loads the game. */
    FailureSite(String cause, Code rule, String... addresses) {
        this.cause = cause;
        this.rule = rule;
        this.addresses = List.of(addresses);
    }

    public String cause() {
        return cause;
    }

    public Code rule() {
        return rule;
    }

    static Optional<FailureSite> at(String module, String offset) {
        return Stream.of(values())
                .filter(site -> site.addresses.contains(module + ":" + offset))
                .findFirst();
    }

    static Optional<FailureSite> repeating(String line) {
        return line.endsWith("commanders available") ? Optional.of(LANDING) : Optional.empty();
    }
}
