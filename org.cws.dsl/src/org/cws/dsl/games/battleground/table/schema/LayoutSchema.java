package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.games.battleground.table.values.OddsForm;
import org.cws.dsl.games.battleground.table.values.WeaponForm;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.PrintHint;

/** Describes the spelling of weapon lines and melee rows, which no real file has yet settled. */
public final class LayoutSchema {
    /** The marks that may stand between the two numbers of a label. */
    public static final List<String> ODDS_MARKS = List.of(":", "-", "/");

    public static final Property<WeaponForm> WEAPONS = new Property<>(
                    "weapons",
                    WordChoiceType.of(WeaponForm.values()),
                    "Whether a weapon's line holds pairs of range and value, or a list of the values from range 1 on.")
            .orElse(WeaponForm.PAIRS)
            .printed(PrintHint.STATED);
    public static final Property<Boolean> FLAGS = new Property<>(
            "flags",
            WordChoiceType.SWITCH,
            "Whether a flags field follows each weapon's letter. Left out, it is on if any weapon gives flags.");
    public static final Property<Boolean> CLOSING = new Property<>(
                    "closing", WordChoiceType.SWITCH, "Whether -1 closes each weapon's values.")
            .orElse(true)
            .printed(PrintHint.STATED);
    public static final Property<Boolean> NAMES = new Property<>(
                    "names", WordChoiceType.SWITCH, "Whether a weapon's quoted label ends its line.")
            .orElse(false)
            .printed(PrintHint.STATED);
    public static final Property<OddsForm> ODDS = new Property<>(
                    "odds",
                    WordChoiceType.of(OddsForm.values()),
                    "Whether a melee row begins with no odds, with a label such as 1:3, or with two numbers.")
            .orElse(OddsForm.NONE)
            .printed(PrintHint.STATED);
    public static final Property<String> ODDS_MARK = new Property<>(
                    "odds_mark",
                    QuotedText.TYPE,
                    "What stands between the two numbers of a label: \":\", \"-\" or \"/\".")
            .orElse(ODDS_MARKS.get(0));
    public static final Section LAYOUT = new Section(
                    "layout",
                    "How the file spells weapon lines and melee rows. The defaults are a guess; import fills this in from your game's own file.",
                    WEAPONS,
                    FLAGS,
                    CLOSING,
                    NAMES,
                    ODDS,
                    ODDS_MARK)
            .printed(PrintHint.COMPACT, PrintHint.DISPENSABLE);

    private LayoutSchema() {}
}
