package org.cws.dsl.games.battleground.table.files

import java.util.List
import org.cws.dsl.games.battleground.table.model.ParameterTable
import org.cws.dsl.games.battleground.table.model.StoredValues
import org.cws.dsl.games.battleground.table.model.StoredValues.Daylight
import org.cws.dsl.games.battleground.table.model.StoredValues.Fatigue
import org.cws.dsl.games.battleground.table.model.StoredValues.Formations
import org.cws.dsl.games.battleground.table.model.StoredValues.GroundValues
import org.cws.dsl.games.battleground.table.model.StoredValues.NationValues
import org.cws.dsl.games.battleground.table.model.StoredValues.Stacking
import org.cws.dsl.games.battleground.table.values.FireRow
import org.cws.dsl.games.battleground.table.values.Game
import org.cws.dsl.games.battleground.table.values.Ground
import org.cws.dsl.games.battleground.table.values.MeleeRow
import org.cws.dsl.games.battleground.table.values.OddsForm
import org.cws.dsl.games.battleground.table.values.Weapon
import org.cws.dsl.games.battleground.table.values.WeaponForm
import org.cws.dsl.io.OutputFile
import org.cws.dsl.text.Sourced

/** Writes a main.pdt, a record to a line. */
final class TableGenerator {
    final ParameterTable table
    final extension StoredValues values

    new(ParameterTable table) {
        this.table = table
        values = new StoredValues(table)
    }

    def OutputFile file() {
        // A template would leave out the line of a blank title.
        val String text = table.version + "\n" + title + "\n" + opening(daylight, stacking, formations, fatigue) + movement + combat + closing
        OutputFile.windowsText(ParameterTable.FILE_NAME, text, ParameterTable.CODE_PAGE)
    }

    def private CharSequence opening(Daylight day, Stacking stack, Formations formation, Fatigue fatigue) '''
        «firstSide»
        «day.dawn.hour» «day.dawn.minute» «day.dusk.hour» «day.dusk.minute» «day.twilight» «day.visibility»
        «turns.day» «turns.night»
        «stack.infantry» «stack.artillery» «stack.cavalry» «stack.units» «stack.artilleryCounts» «stack.cavalryCounts» «stack.increment»
        «formation.skirmishers» «formation.squadrons» «formation.threeRanks» «formation.twoRanks»«IF Game.hasExtendedGuns(table.version)» «extendedGuns»«ENDIF»
        «nations.each[NationValues it|brigade]» «nations.each[NationValues it|division]»
        «fatigue.fire» «fatigue.loss» «fatigue.melee» «fatigue.most» «fatigue.day» «fatigue.night»
    '''

    def private CharSequence movement() '''
        «allowances.join(" ")»
        «FOR Ground kind : Ground.values»
            «ground(kind).costs.join(" ")»
        «ENDFOR»
        «turningCosts.join(" ")»
        «aboutFaceCosts.join(" ")»
        «rearward»
    '''

    def private CharSequence combat() '''
        «chanceBase.ammunition» «nations.each[NationValues it|ammunitionLoss]»
        «nations.each[NationValues it|lostWithGun]»
        «FOR Weapon weapon : table.weapons»
            «weapon.letter»«IF spelling.flags» «weapon.flags»«ENDIF»«effects(weapon)»«IF spelling.closing» -1«ENDIF»«IF spelling.names && !weapon.label.value.blank» «weapon.label»«ENDIF»
        «ENDFOR»
        $
        «table.fireRows.get(table.fireRows.size - 1).value.factor» «table.fireRows.head.value.results.size»
        «FOR Sourced<FireRow> row : table.fireRows»
            «row.value.factor» «row.value.results.join(" ")»
        «ENDFOR»
        «fireModifiers.enfilade» «fireModifiers.cavalry» «fireModifiers.unknown»
        «terrains.each[GroundValues it|fire]»
        «hexsides.each[GroundValues it|fire]»
        «ground(Ground.UPHILL).fire»
        «table.meleeRows.size» «table.meleeRows.head.value.results.size»
        «FOR Sourced<MeleeRow> row : table.meleeRows»
            «odds(row.value)»«row.value.results.each[Sourced<MeleeRow.Losses> it|value.attacker + " " + value.defender]»
        «ENDFOR»
        «chanceBase.leaders» «nations.each[NationValues it|leaderLosses.join(" ")]»
    '''

    def private CharSequence closing() '''
        «terrains.each[GroundValues it|height]» «unitHeight»
        «unknownLine.join(" ")»
        «IF table.game.hasLastLines(table.version)»
            «goldenMorale»
            «nations.each[NationValues it|batteryAmmunition]»
        «ENDIF»
        «FOR Sourced<String> line : table.extraLines»
            «line»
        «ENDFOR»
    '''

    /** Each number with the space before it. */
    def private String effects(Weapon weapon) {
        weapon.effects.value.join("") [ Weapon.Effect effect |
            (if (spelling.weapons == WeaponForm.PAIRS) " " + effect.range else "") + " " + effect.value
        ]
    }

    def private String odds(MeleeRow row) {
        if (spelling.odds == OddsForm.NONE) {
            return ""
        }
        val MeleeRow.Odds odds = row.odds.get.value
        odds.attacker + (if (spelling.odds == OddsForm.LABEL) spelling.oddsMark else " ") + odds.defender + " "
    }

    def private static <T> String each(List<T> items, (T)=>Object field) {
        items.map(field).join(" ")
    }
}
