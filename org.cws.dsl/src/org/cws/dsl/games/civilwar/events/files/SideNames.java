package org.cws.dsl.games.civilwar.events.files;

import com.google.common.base.Ascii;
import java.util.Optional;
import org.cws.dsl.games.civilwar.model.Scenario;

/** What a scenario's CWS.INI calls sides 1 and 2, by which an EVENTS.DAT may name them too. */
public record SideNames(String first, String second) {
    /** Those of the shipped scenarios. */
    public static final SideNames USUAL = new SideNames("Union", "Rebel");

    public static SideNames of(Scenario scenario) {
        return new SideNames(scenario.getUnion().getLabel(), scenario.getRebel().getLabel());
    }

    /** The side that a name or a numeral stands for. As in the game, side 2 wins where both would fit. */
    Optional<Integer> number(String written) {
        if ("2".equals(written) || Ascii.equalsIgnoreCase(written, second)) {
            return Optional.of(2);
        }
        return Optional.of(1).filter(side -> "1".equals(written) || Ascii.equalsIgnoreCase(written, first));
    }
}
