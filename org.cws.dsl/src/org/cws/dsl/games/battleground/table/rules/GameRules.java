package org.cws.dsl.games.battleground.table.rules;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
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
        List<Diagnostic> flaws = new ArrayList<>();
        eachOnce(
                        Literals.PARAMETER_TABLE__NATIONS,
                        table.getNations().stream().map(Nation::getName),
                        Games.nations(table.getGame()))
                .ifPresent(flaws::add);
        eachOnce(
                        Literals.PARAMETER_TABLE__TERRAIN,
                        table.getTerrain().stream().map(GroundRow::getGround),
                        Grounds.TERRAINS)
                .ifPresent(flaws::add);
        eachOnce(
                        Literals.PARAMETER_TABLE__HEXSIDES,
                        table.getHexsides().stream().map(GroundRow::getGround),
                        List.copyOf(EnumSet.range(Ground.PATH, Ground.UPHILL)))
                .ifPresent(flaws::add);
        if (PdtSchema.VERSION.isSoundIn(table)) {
            boolean lastLines = Games.hasLastLines(table.getGame(), table.getVersion());
            setIf(Games.hasExtendedGuns(table.getVersion()), table.getExtendedLine(), Literals.EXTENDED_LINE__ARTILLERY)
                    .ifPresent(flaws::add);
            setIf(lastLines, table, Literals.PARAMETER_TABLE__GOLDEN_MORALE).ifPresent(flaws::add);
            table.getNations().forEach(nation -> setIf(lastLines, nation, Literals.NATION__BATTERY_AMMUNITION)
                    .ifPresent(flaws::add));
        }
        if (table.getExtra().contains(null)) {
            flaws.add(LanguageCodes.MISSING_PROPERTY.at(
                    table, Literals.PARAMETER_TABLE__EXTRA, "an extra line is not set"));
        }
        diagnostics.addAll(flaws);
        return flaws.isEmpty();
    }

    private <K extends Enum<K>> Optional<Diagnostic> eachOnce(EReference list, Stream<K> held, List<K> needed) {
        return held.sorted().toList().equals(needed)
                ? Optional.empty()
                : Optional.of(LanguageCodes.WRONG_VALUE.at(
                        table,
                        list,
                        "the " + list.getName() + " of " + table.getGame() + " must be "
                                + Wording.allOf(needed, K::toString) + ", each once"));
    }

    private Optional<Diagnostic> setIf(boolean inFile, EObject holder, EAttribute field) {
        if (holder.eIsSet(field) == inFile) {
            return Optional.empty();
        }
        String game = table.getGame() + " in version " + table.getVersion();
        return Optional.of(
                inFile
                        ? LanguageCodes.MISSING_PROPERTY.at(holder, field, game + " needs " + field.getName())
                        : PdtCodes.NOT_IN_GAME.at(holder, field, game + " has no " + field.getName()));
    }
}
