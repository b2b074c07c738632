package org.cws.dsl.games.civilwar.events.files

import java.math.BigDecimal
import java.util.List
import org.cws.dsl.games.civilwar.events.model.Event
import org.cws.dsl.games.civilwar.events.model.EventTable
import org.cws.dsl.games.civilwar.events.values.Condition
import org.cws.dsl.games.civilwar.events.values.Factor
import org.cws.dsl.games.civilwar.events.values.FileNumbers
import org.cws.dsl.io.OutputFile
import org.cws.dsl.text.Sourced
import org.cws.dsl.text.Wording

/** Writes EVENTS.DAT. Sides are numerals, which suit every scenario. */
final class EventGenerator {
    final EventTable table

    new(EventTable table) {
        this.table = table
    }

    def OutputFile file() {
        OutputFile.windowsText(EventTable.FILE_NAME, content, EventTable.CODE_PAGE)
    }

    def private CharSequence content() '''
        [events]
        «comments(table.notes)»
        «entry("banner", table.banner)»
        chance = «Factor.stored(table.factors)»«addend»«cap»
        «FOR Event event : table.events»

            «section(event)»
        «ENDFOR»
    '''

    def private CharSequence section(Event event) '''
        «comments(event.notes)»
        [«event.savedName»]
        «IF event.isAnnouncement»when = before«ENDIF»
        «IF event.favors.isPresent»favors = «event.favors.get»«ENDIF»
        «IF event.beneficiary.isPresent»for = «event.beneficiary.get»«ENDIF»
        «IF !event.isListed»listed = no«ENDIF»
        «IF !event.conditions.empty»if = «Condition.stored(event.conditions)»«ENDIF»
        «IF event.effect.isPresent»effect = «event.effect.get.stored»«numbers(event)»«ENDIF»
        «FOR Sourced<String> text : event.texts»
            «entry("text", text.value)»
        «ENDFOR»
        «IF event.outcome.isPresent»«entry("outcome", event.outcome.get.value)»«ENDIF»
        «IF event.replacement.isPresent»instead = «table.replacementOf(event).get.savedName» if «Condition.stored(event.replacementConditions)»«ENDIF»
        «IF event.followUp.isPresent»«entry("then", table.followUpOf(event).get.savedName.value)»«ENDIF»
        «IF event.redraw.isPresent»redraw = «event.redraw.get»«ENDIF»
    '''

    def private static CharSequence comments(List<Sourced<String>> notes) '''
        «FOR Sourced<String> note : notes»
            «("; " + Wording.visible(note.value)).stripTrailing»
        «ENDFOR»
    '''

    def private String addend() {
        if (table.extraChance.signum == 0) "" else ", plus " + FileNumbers.spell(table.extraChance)
    }

    def private String cap() {
        if (table.highestChance.isPresent) ", at most " + FileNumbers.spell(table.highestChance.get) else ""
    }

    def private static String numbers(Event event) {
        event.effect.get.numbersIn(event.values).map[BigDecimal number|" " + FileNumbers.spell(number)].join
    }

    /** The game drops the space around a value, and then one pair of quotes. */
    def private static String entry(String key, String value) {
        val boolean bare = !value.empty && value == value.strip && !EventLine.isQuoted(value)
        key + " = " + if (bare) value else '"' + value + '"'
    }
}
