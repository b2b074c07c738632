package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.OddsForm;
import org.cws.dsl.games.battleground.model.WeaponForm;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.QuotedText;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.WordChoiceType;
import org.cws.dsl.tree.PrintHint;

/** Describes the spelling of weapon lines and melee rows, which no real file has yet settled. */
public final class LayoutSchema {
    /** The marks that may stand between the two numbers of a label. */
    public static final List<String> ODDS_MARKS = List.of(":", "-", "/");

    public static final Property<WeaponForm> WEAPONS = new Property<>(
                    Literals.FILE_LAYOUT__WEAPONS,
                    WordChoiceType.of(WeaponForm.VALUES),
                    "Whether a weapon's line holds pairs of range and value, or a list of the values from range 1 on.")
            .printed(PrintHint.STATED);
    public static final Property<Boolean> FLAGS = new Property<>(
            Literals.FILE_LAYOUT__FLAGS,
            WordChoiceType.SWITCH,
            "Whether a number for 'flags' follows each weapon's letter. Left out, it is on if any weapon gives flags.");
    public static final Property<Boolean> CLOSING = new Property<>(
                    Literals.FILE_LAYOUT__CLOSING, WordChoiceType.SWITCH, "Whether -1 closes each weapon's values.")
            .printed(PrintHint.STATED);
    public static final Property<Boolean> NAMES = new Property<>(
                    Literals.FILE_LAYOUT__NAMES,
                    WordChoiceType.SWITCH,
                    "Whether a weapon's quoted label ends its line.")
            .printed(PrintHint.STATED);
    public static final Property<OddsForm> ODDS = new Property<>(
                    Literals.FILE_LAYOUT__ODDS,
                    WordChoiceType.of(OddsForm.VALUES),
                    "Whether a melee row begins with no odds, with a label such as 1:3, or with two numbers.")
            .printed(PrintHint.STATED);
    public static final Property<String> ODDS_MARK = new Property<>(
            Literals.FILE_LAYOUT__ODDS_MARK,
            QuotedText.TYPE,
            "What stands between the two numbers of a label: \":\", \"-\" or \"/\".");
    public static final Section LAYOUT = new Section(
                    "layout",
                    "How the game's file spells weapon lines and melee rows. The defaults are a guess; import fills "
                            + "this in from your game's own file.",
                    WEAPONS,
                    FLAGS,
                    CLOSING,
                    NAMES,
                    ODDS,
                    ODDS_MARK)
            .printed(PrintHint.COMPACT, PrintHint.DISPENSABLE, PrintHint.INTERNAL);

    private LayoutSchema() {}
}
