package org.cws.dsl.games.civilwar.scenario.files

import java.util.List
import java.util.regex.Pattern
import org.cws.dsl.games.civilwar.scenario.model.Army
import org.cws.dsl.games.civilwar.scenario.model.City
import org.cws.dsl.games.civilwar.scenario.model.Combat
import org.cws.dsl.games.civilwar.scenario.model.Commander
import org.cws.dsl.games.civilwar.scenario.model.Options
import org.cws.dsl.games.civilwar.scenario.model.Scenario
import org.cws.dsl.games.civilwar.scenario.model.Side
import org.cws.dsl.games.civilwar.scenario.model.Tuning
import org.cws.dsl.games.civilwar.scenario.model.Victory
import org.cws.dsl.games.civilwar.scenario.values.Position
import org.cws.dsl.io.OutputFile
import org.cws.dsl.text.Sourced

/** Writes the four data files in the layout of the game's own, and TUNING.DAT if a knob is changed. */
final class ScenarioGenerator {
    static final int CITY_PREFIX_WIDTH = 11
    static final int MONTHS_PER_LINE = 6
    /** A name that the game reads back the same without quotes. */
    static final Pattern SAFE_BARE = Pattern.compile("[A-Za-z]([^,;]*[!-+\\--:<-~])?")

    final Scenario scenario
    final Side union
    final Side rebel
    final Victory victory
    final Combat combat
    final Options options

    new(Scenario scenario) {
        this.scenario = scenario
        union = scenario.union
        rebel = scenario.rebel
        victory = new Victory(scenario.victory)
        combat = new Combat(scenario.combat)
        options = new Options(scenario.options)
    }

    def List<OutputFile> files() {
        val List<OutputFile> always = #[file(GameFile.INI, ini), file(GameFile.GRD, grd), file(GameFile.DAT, dat),
            file(GameFile.CFG, cfg)]
        (always + TuningGenerator.file(scenario.tuning, Tuning.BUILT_IN).stream.toList).toList
    }

    def private static OutputFile file(GameFile kind, CharSequence content) {
        OutputFile.windowsText(kind.standardName, content, Scenario.CODE_PAGE)
    }

    def private CharSequence ini() '''
        "«scenario.neutralLabel»","«union.label»","«rebel.label»"
        «FOR Sourced<String> month : scenario.monthLabels.take(MONTHS_PER_LINE) SEPARATOR ","»"«month»"«ENDFOR»
        «FOR Sourced<String> month : scenario.monthLabels.drop(MONTHS_PER_LINE) SEPARATOR ","»"«month»"«ENDFOR»
        «scenario.begins.month»,«scenario.begins.year»,«victory.deadline.month»,«victory.deadline.year»,«victory.cities»,«victory.income»,«victory.capital»,«victory.ratio»
        «FOR Side side : scenario.sides»
            «side.armies.size»
            «FOR Army army : side.armies»
                «army.city»,«army.strength»,«army.experience»,«army.supply»
            «ENDFOR»
        «ENDFOR»
        «union.cash»,«rebel.cash»,«combat.attacker»,«combat.defender»,«combat.range»
        "«union.fleet.ships»",«union.fleet.city»
        "«rebel.fleet.ships»",«rebel.fleet.city»
        «union.capital»,«rebel.capital»
        «FOR Position star : scenario.stars»«star.x»,«star.y»,«ENDFOR»0
    '''

    def private CharSequence grd() '''
        «FOR int number : 1 .. scenario.map.cities.size»
            «val City city = scenario.map.cities.get(number - 1)»
            «padded('''«number»,«city.position.x»,«city.position.y»,''')»"«city.label»",«city.owner»,«city.income»,«links(city)»,«city.port»,«city.fort»
        «ENDFOR»
    '''

    def private CharSequence dat() '''
        «FOR Side side : scenario.sides»
            «FOR Commander commander : side.roster.commanders»
                «quotedIfNeeded(commander.label.value)»,«commander.rating»
            «ENDFOR»
        «ENDFOR»
    '''

    def private CharSequence cfg() '''
        «options.side»,«options.graphics»,«options.sound»,«options.balance»,«options.players»,«options.delay.toPlainString»,«options.events»,«
        »«union.railroad»,«rebel.railroad»,«options.january»,«options.realism»,«
        »«union.wins»,«rebel.wins»,«union.casualties»,«rebel.casualties»,«options.history»,«options.aggression»
    '''

    def private static String padded(String prefix) {
        prefix + " ".repeat(Math.max(0, CITY_PREFIX_WIDTH - prefix.length))
    }

    /** Empty slots hold 0. */
    def private static String links(City city) {
        (0 ..< City.LINK_SLOTS).map[Integer slot|if (slot < city.links.size) city.links.get(slot).value else 0].join(",")
    }

    def private static String quotedIfNeeded(String name) {
        if (SAFE_BARE.matcher(name).matches) name else '"' + name + '"'
    }
}
