package org.cws.dsl.games.battleground.table.files

import java.util.List
import org.cws.dsl.games.battleground.model.FileLayout
import org.cws.dsl.games.battleground.model.FireRow
import org.cws.dsl.games.battleground.model.FireValue
import org.cws.dsl.games.battleground.model.Losses
import org.cws.dsl.games.battleground.model.MeleeRow
import org.cws.dsl.games.battleground.model.OddsForm
import org.cws.dsl.games.battleground.model.ParameterTable
import org.cws.dsl.games.battleground.model.Weapon
import org.cws.dsl.games.battleground.model.WeaponForm
import org.cws.dsl.games.battleground.table.schema.PdtSchema
import org.cws.dsl.io.OutputFile

/** Generates a main.pdt, a record to a line. */
final class TableGenerator {
    final ParameterTable table
    final FileLayout layout
    final FieldOrder order

    new(ParameterTable table) {
        this.table = table
        layout = table.layout
        order = new FieldOrder(table)
    }

    def OutputFile file() {
        OutputFile.windowsText(PdtSchema.FILE_NAME, TablePart.values.join("")[TablePart part|text(part)], PdtSchema.CODE_PAGE)
    }

    def private CharSequence text(TablePart part) {
        switch part {
            case VERSION: table.version + "\n"
            // A template would leave out the line of a blank title.
            case TITLE: table.title + "\n"
            case CLOCK: numbers(order.clock)
            case STRENGTHS: numbers(order.strengths)
            case UNITS: numbers(order.units)
            case WEAPONS: '''
                «FOR Weapon weapon : table.weapons»
                    «weapon.letter»«IF layout.flags» «weapon.flags»«ENDIF»«fireValues(weapon)»«IF layout.closing» -1«ENDIF»«IF layout.names && !weapon.label.blank» «weapon.label»«ENDIF»
                «ENDFOR»
                $
            '''
            case FIRE_TABLE: '''
                «table.fireTable.get(table.fireTable.size - 1).factor» «table.fireTable.head.results.size»
                «FOR FireRow row : table.fireTable»
                    «row.factor» «row.results.join(" ")»
                «ENDFOR»
            '''
            case FIRE_MODIFIERS: numbers(order.fireModifiers)
            case MELEE_TABLE: '''
                «table.meleeTable.size» «table.meleeTable.head.results.size»
                «FOR MeleeRow row : table.meleeTable»
                    «oddsOf(row)»«FOR Losses lost : row.results SEPARATOR " "»«lost.attacker» «lost.defender»«ENDFOR»
                «ENDFOR»
            '''
            case CLOSING: numbers(order.closing)
            case EXTRA_LINES: '''
                «FOR String line : table.extra»
                    «line»
                «ENDFOR»
            '''
        }
    }

    def private CharSequence numbers(List<FieldOrder.Line> lines) '''
        «FOR FieldOrder.Line line : lines»
            «FOR FieldOrder.Field field : line.fields() SEPARATOR " "»«stored(field)»«ENDFOR»
        «ENDFOR»
    '''

    def private int stored(FieldOrder.Field field) {
        val int value = field.holder().eGet(field.feature()) as Integer
        if (field.countsMen) table.stacking.strengthPoints(value) else value
    }

    /** Each number with the space before it. */
    def private String fireValues(Weapon weapon) {
        weapon.values.join("") [ FireValue it |
            (if (layout.weapons == WeaponForm.PAIRS) " " + range else "") + " " + value
        ]
    }

    def private String oddsOf(MeleeRow row) {
        if (layout.odds == OddsForm.NONE) {
            return ""
        }
        row.odds.attacker + (if (layout.odds == OddsForm.LABEL) layout.oddsMark else " ") + row.odds.defender + " "
    }
}
