package org.cws.dsl.pdt.files

import java.util.List
import org.cws.dsl.io.OutputFile
import org.cws.dsl.pdt.model.FireRow
import org.cws.dsl.pdt.model.Ground
import org.cws.dsl.pdt.model.MeleeRow
import org.cws.dsl.pdt.model.OddsForm
import org.cws.dsl.pdt.model.ParameterTable
import org.cws.dsl.pdt.model.TimeOfDay
import org.cws.dsl.pdt.model.Weapon
import org.cws.dsl.pdt.model.WeaponForm
import org.cws.dsl.pdt.schema.CombatSchema
import org.cws.dsl.pdt.schema.CostSchema
import org.cws.dsl.pdt.schema.LayoutSchema
import org.cws.dsl.pdt.schema.NationSchema
import org.cws.dsl.pdt.schema.PdtSchema
import org.cws.dsl.pdt.schema.TimeSchema
import org.cws.dsl.pdt.schema.UnitSchema
import org.cws.dsl.schema.Property
import org.cws.dsl.schema.Values
import org.cws.dsl.text.Sourced

/** Writes a main.pdt, a record to a line. */
final class TableWriter {
    final ParameterTable table

    new(ParameterTable table) {
        this.table = table
    }

    def OutputFile file() {
        // A template would leave out the line of a blank title.
        val String text = table.version + "\n" + table.value(PdtSchema.TITLE) + "\n" + opening + movement + combat + closing
        OutputFile.windowsText(ParameterTable.FILE_NAME, text, ParameterTable.CODE_PAGE)
    }

    def private CharSequence opening() '''
        «table.value(PdtSchema.FIRST)»
        «time(TimeSchema.DAWN)» «time(TimeSchema.DUSK)» «values(#[TimeSchema.TWILIGHT, TimeSchema.VISIBILITY])»
        «values(FieldOrder.TURNS)»
        «values(FieldOrder.STACKING)»
        «values(FieldOrder.formations(table.version))»
        «byNation(#[NationSchema.BRIGADE])» «byNation(#[NationSchema.DIVISION])»
        «values(FieldOrder.FATIGUE)»
    '''

    def private CharSequence movement() '''
        «values(UnitSchema.ALLOWANCES)»
        «FOR Ground ground : Ground.values»
            «cells(table.grounds.get(ground), CostSchema.COSTS)»
        «ENDFOR»
        «values(UnitSchema.TURNING_COSTS)»
        «values(UnitSchema.ABOUT_FACE_COSTS)»
        «table.value(UnitSchema.REARWARD)»
    '''

    def private CharSequence combat() '''
        «table.value(NationSchema.AMMUNITION_BASE)» «byNation(#[NationSchema.AMMUNITION_LOSS])»
        «byNation(#[NationSchema.LOST_WITH_GUN])»
        «FOR Weapon weapon : table.weapons»
            «weaponLine(weapon)»
        «ENDFOR»
        $
        «table.fireRows.get(table.fireRows.size - 1).value.factor.value» «table.fireRows.head.value.results.size»
        «FOR Sourced<FireRow> row : table.fireRows»
            «row.value.factor.value» «row.value.results.join(" ")[Sourced<Integer> result|result.value.toString]»
        «ENDFOR»
        «values(FieldOrder.FIRE_MODIFIERS)»
        «column(Ground.TERRAINS, CostSchema.FIRE)»
        «column(Ground.HEXSIDES, CostSchema.FIRE)»
        «column(#[Ground.UPHILL], CostSchema.FIRE)»
        «table.meleeRows.size» «table.meleeRows.head.value.results.size»
        «FOR Sourced<MeleeRow> row : table.meleeRows»
            «odds(row.value)»«row.value.results.join(" ")[Sourced<MeleeRow.Losses> result|result.value.attacker + " " + result.value.defender]»
        «ENDFOR»
        «table.value(NationSchema.LEADER_BASE)» «byNation(NationSchema.LEADER_LOSSES)»
    '''

    def private CharSequence closing() '''
        «column(Ground.TERRAINS, CostSchema.HEIGHT)» «table.value(UnitSchema.UNIT_HEIGHT)»
        «values(PdtSchema.UNKNOWN_LINE)»
        «IF table.game.hasLastLines(table.version)»
            «table.value(CombatSchema.GOLDEN_MORALE)»
            «byNation(#[NationSchema.BATTERY_AMMUNITION])»
        «ENDIF»
        «FOR Sourced<String> line : table.extraLines»
            «line.value»
        «ENDFOR»
    '''

    def private String weaponLine(Weapon weapon) {
        val List<Object> items = newArrayList(weapon.letter.value)
        if (table.value(LayoutSchema.FLAGS)) {
            items.add(weapon.flags.value)
        }
        for (Weapon.Effect effect : weapon.effects.value) {
            if (table.value(LayoutSchema.WEAPONS) == WeaponForm.PAIRS) {
                items.add(effect.range.value)
            }
            items.add(effect.value.value)
        }
        if (table.value(LayoutSchema.CLOSING)) {
            items.add(-1)
        }
        if (table.value(LayoutSchema.NAMES) && !weapon.label.value.blank) {
            items.add(weapon.label.value)
        }
        items.join(" ")
    }

    def private String odds(MeleeRow row) {
        val OddsForm form = table.value(LayoutSchema.ODDS)
        if (form == OddsForm.NONE) {
            return ""
        }
        val MeleeRow.Odds odds = row.odds.get.value
        odds.attacker + (if (form == OddsForm.LABEL) table.value(LayoutSchema.ODDS_MARK) else " ") + odds.defender + " "
    }

    def private String time(Property<TimeOfDay> property) {
        table.value(property).hour + " " + table.value(property).minute
    }

    def private String values(List<Property<Integer>> properties) {
        properties.join(" ") [ Property<Integer> property |
            Integer.toString(if (UnitSchema.STRENGTHS.contains(property)) table.strengthPoints(property) else table.value(property))
        ]
    }

    def private String byNation(List<Property<Integer>> properties) {
        table.nations.values.join(" ")[Values nation|cells(nation, properties)]
    }

    def private String column(List<Ground> grounds, Property<Integer> property) {
        grounds.join(" ")[Ground ground|cells(table.grounds.get(ground), #[property])]
    }

    def private static String cells(Values block, List<Property<Integer>> properties) {
        properties.join(" ")[Property<Integer> property|block.value(property).toString]
    }
}
