package org.cws.dsl.games.battleground.table.rules;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.GroundRow;
import org.cws.dsl.games.battleground.model.Nation;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.Games;
import org.cws.dsl.games.battleground.table.schema.Grounds;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.text.Wording;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;

/** Guarantees that a table built in Java has the nations, rows and fields of its game, as one from a source or a file does. */
public record GameRules(ParameterTable table, Diagnostics diagnostics) {
    /** Whether the other rules can rely on that. */
    public boolean fitsItsGame() {
        Diagnostics flaws = new Diagnostics();
        new GameRules(table, flaws).check();
        diagnostics.addAll(flaws.list());
        return flaws.list().isEmpty();
    }

    private void check() {
        eachOnce(
                Literals.PARAMETER_TABLE__NATIONS,
                table.getNations().stream().map(Nation::getName),
                Games.nations(table.getGame()));
        eachOnce(
                Literals.PARAMETER_TABLE__TERRAIN,
                table.getTerrain().stream().map(GroundRow::getGround),
                Grounds.TERRAINS);
        eachOnce(
                Literals.PARAMETER_TABLE__HEXSIDES,
                table.getHexsides().stream().map(GroundRow::getGround),
                List.copyOf(EnumSet.range(Ground.PATH, Ground.UPHILL)));
        if (PdtSchema.VERSION.isSoundIn(table)) {
            boolean lastLines = Games.hasLastLines(table.getGame(), table.getVersion());
            setIf(
                    Games.hasExtendedGuns(table.getVersion()),
                    table.getExtendedLine(),
                    Literals.EXTENDED_LINE__ARTILLERY);
            setIf(lastLines, table, Literals.PARAMETER_TABLE__GOLDEN_MORALE);
            table.getNations().forEach(nation -> setIf(lastLines, nation, Literals.NATION__BATTERY_AMMUNITION));
        }
        if (table.getExtra().contains(null)) {
            diagnostics.add(LanguageCodes.MISSING_PROPERTY.at(
                    table, Literals.PARAMETER_TABLE__EXTRA, "an extra line is not set"));
        }
    }

    private <K extends Enum<K>> void eachOnce(EReference list, Stream<K> held, List<K> needed) {
        if (!held.sorted().toList().equals(needed)) {
            diagnostics.add(LanguageCodes.WRONG_VALUE.at(
                    table,
                    list,
                    "the " + list.getName() + " of " + table.getGame() + " must be "
                            + Wording.allOf(needed, K::toString) + ", each once"));
        }
    }

    private void setIf(boolean inFile, EObject holder, EAttribute field) {
        String game = table.getGame() + " in version " + table.getVersion();
        if (inFile && !holder.eIsSet(field)) {
            diagnostics.add(LanguageCodes.MISSING_PROPERTY.at(holder, field, game + " needs " + field.getName()));
        } else if (!inFile && holder.eIsSet(field)) {
            diagnostics.add(PdtCodes.NOT_IN_GAME.at(holder, field, game + " has no " + field.getName()));
        }
    }
}
