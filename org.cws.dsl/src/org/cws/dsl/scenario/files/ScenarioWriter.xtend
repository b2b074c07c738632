package org.cws.dsl.scenario.files

import java.util.List
import org.cws.dsl.io.OutputFile
import org.cws.dsl.scenario.model.City
import org.cws.dsl.scenario.model.Commander
import org.cws.dsl.scenario.model.GameDate
import org.cws.dsl.scenario.model.Scenario
import org.cws.dsl.scenario.model.Side
import org.cws.dsl.scenario.schema.OptionsSchema
import org.cws.dsl.scenario.schema.ScenarioSchema
import org.cws.dsl.scenario.schema.SideSchema
import org.cws.dsl.schema.Property
import org.cws.dsl.schema.Values
import org.cws.dsl.text.Sourced
import java.util.regex.Pattern

/** Writes the four data files in the layout of the game's own. */
final class ScenarioWriter {
    static final int CITY_PREFIX_WIDTH = 11
    static final int MONTHS_PER_LINE = 6
    /** A name that the game reads back the same without quotes. */
    static final Pattern SAFE_BARE = Pattern.compile("[A-Za-z]([^,;]*[!-+\\--:<-~])?")

    final Scenario scenario

    new(Scenario scenario) {
        this.scenario = scenario
    }

    def List<OutputFile> files() {
        #[file(GameFile.INI, ini), file(GameFile.GRD, grd), file(GameFile.DAT, dat), file(GameFile.CFG, cfg)]
    }

    def private static OutputFile file(GameFile kind, CharSequence content) {
        OutputFile.windowsText(kind.standardName, content, Scenario.CODE_PAGE)
    }

    def private CharSequence ini() '''
        «quoted(#[scenario.values.get(ScenarioSchema.NEUTRAL), scenario.union.label, scenario.rebel.label])»
        «quoted(scenario.monthLabels.take(MONTHS_PER_LINE))»
        «quoted(scenario.monthLabels.drop(MONTHS_PER_LINE))»
        «date(scenario.begins)»,«date(scenario.victory.value(ScenarioSchema.DEADLINE))»,«numbers(scenario.victory, #[ScenarioSchema.CITIES, ScenarioSchema.INCOME, ScenarioSchema.CAPITAL, ScenarioSchema.RATIO])»
        «FOR side : scenario.sides»
            «side.armies.size»
            «FOR army : side.armies»
                «army.city»,«numbers(army.values, #[SideSchema.STRENGTH, SideSchema.EXPERIENCE, SideSchema.SUPPLY])»
            «ENDFOR»
        «ENDFOR»
        «bothSides[Side side|side.cash]»,«numbers(scenario.combat, #[ScenarioSchema.ATTACKER, ScenarioSchema.DEFENDER, ScenarioSchema.RANGE])»
        «FOR side : scenario.sides»
            "«side.fleet.ships»",«side.fleet.city»
        «ENDFOR»
        «bothSides[Side side|side.capital.value]»
        «FOR star : scenario.values.value(ScenarioSchema.STARS)»«star.x»,«star.y»,«ENDFOR»0
    '''

    def private CharSequence grd() '''
        «FOR number : 1 .. scenario.map.cities.size»
            «record(number, scenario.map.cities.get(number - 1))»
        «ENDFOR»
    '''

    def private static String record(int number, City city) {
        val String prefix = number + "," + city.position.x + "," + city.position.y + ","
        val String links = (0 ..< City.LINK_SLOTS).map[Integer slot|if (slot < city.links.size) city.links.get(slot).value else 0].join(",")
        prefix + " ".repeat(Math.max(0, CITY_PREFIX_WIDTH - prefix.length)) + #[quoted(#[city.label]), city.owner, city.income, links, city.port, city.fort].join(",")
    }

    def private CharSequence dat() '''
        «FOR side : scenario.sides»
            «FOR commander : side.roster.commanders»
                «name(commander)»,«commander.rating»
            «ENDFOR»
        «ENDFOR»
    '''

    def private static String name(Commander commander) {
        if (SAFE_BARE.matcher(commander.label.value).matches) commander.label.value else quoted(#[commander.label])
    }

    def private CharSequence cfg() {
        val Values options = scenario.options
        #[
            numbers(options, #[OptionsSchema.SIDE, OptionsSchema.GRAPHICS, OptionsSchema.SOUND, OptionsSchema.BALANCE, OptionsSchema.PLAYERS]),
            options.value(OptionsSchema.DELAY).toPlainString,
            numbers(options, #[OptionsSchema.EVENTS]),
            bothSides[Side side|side.values.value(side.faction.railroad)],
            numbers(options, #[OptionsSchema.JANUARY, OptionsSchema.REALISM]),
            bothSides[Side side|side.values.value(SideSchema.WINS)],
            bothSides[Side side|side.values.value(SideSchema.CASUALTIES)],
            numbers(options, #[OptionsSchema.HISTORY, OptionsSchema.AGGRESSION])
        ].join(",") + "\n"
    }

    def private String bothSides((Side)=>Integer number) {
        scenario.sides.map(number).join(",")
    }

    def private static String date(GameDate date) {
        date.month + "," + date.year
    }

    def private static String numbers(Values values, List<Property<Integer>> properties) {
        properties.map[Property<Integer> property|values.value(property)].join(",")
    }

    def private static String quoted(Iterable<Sourced<String>> texts) {
        texts.map[Sourced<String> text|'"' + text.value + '"'].join(",")
    }
}
