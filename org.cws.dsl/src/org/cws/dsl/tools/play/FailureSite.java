package org.cws.dsl.tools.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.formats.scenario.schema.ScenarioCodes;

/** The places where DOS 1.57 is known to fail, each with the rule that guards it. */
public enum FailureSite {
    RAID("a raid on a side without income", ScenarioCodes.RAID_CRASH, "CWSTRAT:F200"),
    SUPPLY("a tiny army is supplied from a full treasury", ScenarioCodes.SUPPLY_CRASH, "CWSTRAT2:66D9"),
    MENU("a line is too wide for its menu", ScenarioCodes.UTILITY_MENU_CRASH, "CWSMENU:1BA2"),
    THREAT("too many men stand near one city", ScenarioCodes.THREAT_CRASH, "CWSTRAT2:C4F6"),
    NOTICE("a notice is too long for the screen", ScenarioCodes.NOTICE_CRASH, "CWSTRAT2:3E33"),
    INCOME("neither side has any income", ScenarioCodes.INCOME_CRASH, "CWSTRAT2:BA76"),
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
