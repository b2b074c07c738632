package org.cws.dsl.games.civilwar.events.files

import java.math.BigDecimal
import java.util.List
import org.cws.dsl.games.civilwar.events.schema.Conditions
import org.cws.dsl.games.civilwar.events.schema.Effect
import org.cws.dsl.games.civilwar.events.schema.EventFile
import org.cws.dsl.games.civilwar.events.schema.EventSchema
import org.cws.dsl.games.civilwar.events.schema.Factors
import org.cws.dsl.games.civilwar.events.schema.FileNumbers
import org.cws.dsl.games.civilwar.model.Event
import org.cws.dsl.games.civilwar.model.EventTable
import org.cws.dsl.io.OutputFile
import org.cws.dsl.text.Wording

/** Generates EVENTS.DAT. Sides are numerals, which suit every scenario. */
final class EventGenerator {
    final EventTable table

    new(EventTable table) {
        this.table = table
    }

    def OutputFile file() {
        OutputFile.windowsText(EventFile.NAME, content, EventFile.CODE_PAGE)
    }

    def private CharSequence content() '''
        [events]
        «comments(table.notes)»
        «entry("banner", table.banner)»
        chance = «Factors.stored(table.chance)»«addend»«cap»
        «FOR Event event : table.events»

            «section(event)»
        «ENDFOR»
    '''

    def private static CharSequence section(Event event) '''
        «comments(event.notes)»
        [«EventFile.savedName(event)»]
        «IF event.announcement»when = before«ENDIF»
        «IF event.favors !== null»favors = «event.favors»«ENDIF»
        «IF event.beneficiary !== null»for = «event.beneficiary»«ENDIF»
        «IF event.unlisted»listed = no«ENDIF»
        «IF !event.conditions.empty»if = «Conditions.stored(Conditions.inOrder(event.conditions))»«ENDIF»
        «IF Effect.of(event).isPresent»effect = «effect(Effect.of(event).get, event)»«ENDIF»
        «FOR String text : event.texts»
            «entry("text", text)»
        «ENDFOR»
        «IF !event.outcome.nullOrEmpty»«entry("outcome", event.outcome)»«ENDIF»
        «IF event.instead !== null»instead = «EventFile.savedName(event.instead)» if «Conditions.stored(event.insteadIf)»«ENDIF»
        «IF event.then !== null»«entry("then", EventFile.savedName(event.then))»«ENDIF»
        «IF event.redraw !== null»redraw = «EventSchema.REDRAWS.show(event.redraw)»«ENDIF»
    '''

    def private static CharSequence comments(List<String> notes) '''
        «FOR String note : notes»
            «("; " + Wording.visible(note)).stripTrailing»
        «ENDFOR»
    '''

    def private String addend() {
        if (table.extraChance.signum == 0) "" else ", plus " + FileNumbers.spell(table.extraChance)
    }

    def private String cap() {
        if (table.highestChance === null) "" else ", at most " + FileNumbers.spell(table.highestChance)
    }

    def private static String effect(Effect effect, Event event) {
        effect.stored + effect.numbersIn(event).map[BigDecimal number|" " + FileNumbers.spell(number)].join
    }

    /** The game drops the space around a value, and then one pair of quotes. */
    def private static String entry(String key, String value) {
        val boolean bare = !value.empty && value == value.strip && !EventLine.isQuoted(value)
        key + " = " + if (bare) value else '"' + value + '"'
    }
}
