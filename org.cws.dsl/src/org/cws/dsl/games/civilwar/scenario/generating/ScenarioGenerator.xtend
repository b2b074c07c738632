package org.cws.dsl.games.civilwar.scenario.generating

import java.math.BigDecimal
import java.util.List
import java.util.regex.Pattern
import org.cws.dsl.games.civilwar.model.Army
import org.cws.dsl.games.civilwar.model.City
import org.cws.dsl.games.civilwar.model.Commander
import org.cws.dsl.games.civilwar.model.GameDate
import org.cws.dsl.games.civilwar.model.Position
import org.cws.dsl.games.civilwar.model.Scenario
import org.cws.dsl.games.civilwar.model.Side
import org.cws.dsl.games.civilwar.scenario.layout.CfgLayout
import org.cws.dsl.games.civilwar.scenario.layout.GameFile
import org.cws.dsl.games.civilwar.scenario.layout.IniLayout
import org.cws.dsl.games.civilwar.scenario.layout.RecordLayouts
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings
import org.cws.dsl.io.DosText
import org.cws.dsl.io.OutputFile
import org.cws.dsl.schema.Property
import org.cws.dsl.text.Sourced
import org.eclipse.emf.ecore.EObject

/** Writes the four data files in the layout of the game's own, and TUNING.DAT if a knob is changed. */
final class ScenarioGenerator {
    static final int CITY_PREFIX_WIDTH = 11
    static final int MONTHS_PER_LINE = 6
    /** A name that the game reads back the same without quotes. */
    static final Pattern SAFE_BARE = Pattern.compile("[A-Za-z]([^,;]*[!-+\\--:<-~])?")

    final Scenario scenario
    final Side union
    final Side rebel

    new(Scenario scenario) {
        this.scenario = scenario
        union = scenario.union
        rebel = scenario.rebel
    }

    def List<OutputFile> files() {
        (dataFiles + TuningGenerator.file(scenario.tuning, Tunings.builtIn).stream.toList).toList
    }

    /** The four files that every version reads. */
    def List<OutputFile> dataFiles() {
        #[file(GameFile.INI, ini), file(GameFile.GRD, grd), file(GameFile.DAT, dat), file(GameFile.CFG, cfg)]
    }

    def private static OutputFile file(GameFile kind, CharSequence content) {
        OutputFile.windowsText(kind.standardName, content, DosText.CODE_PAGE)
    }

    def private CharSequence ini() '''
        «val List<Sourced<String>> months = ScenarioSchema.monthLabels(scenario)»
        «val GameDate deadline = ScenarioSchema.DEADLINE.of(scenario.victory).value»
        "«scenario.neutral»","«union.label»","«rebel.label»"
        «FOR Sourced<String> month : months.take(MONTHS_PER_LINE) SEPARATOR ","»"«month.value»"«ENDFOR»
        «FOR Sourced<String> month : months.drop(MONTHS_PER_LINE) SEPARATOR ","»"«month.value»"«ENDFOR»
        «scenario.begins.month»,«scenario.begins.year»,«deadline.month»,«deadline.year»,«numbers(scenario.victory, IniLayout.ENDINGS)»
        «FOR Side side : scenario.sides»
            «side.armies.size»
            «FOR Army army : side.armies»
                «army.cityNumber»,«numbers(army, IniLayout.ARMY)»
            «ENDFOR»
        «ENDFOR»
        «union.cash»,«rebel.cash»,«numbers(scenario.combat, IniLayout.COMBAT)»
        "«union.fleet.ships»",«union.fleet.cityNumber»
        "«rebel.fleet.ships»",«rebel.fleet.cityNumber»
        «union.capitalNumber»,«rebel.capitalNumber»
        «FOR Position star : ScenarioSchema.stars(scenario).value»«star.x»,«star.y»,«ENDFOR»0
    '''

    def private CharSequence grd() '''
        «FOR City city : scenario.map.cities»
            «padded('''«city.number»,«city.at.x»,«city.at.y»,''')»"«city.label»",«
            »«numbers(city, RecordLayouts.BEFORE_LINKS)»,«links(city)»,«numbers(city, RecordLayouts.AFTER_LINKS)»
        «ENDFOR»
    '''

    def private CharSequence dat() '''
        «FOR Side side : scenario.sides»
            «FOR Commander commander : side.commandersInFileOrder»
                «quotedIfNeeded(commander.label)»,«commander.rating»
            «ENDFOR»
        «ENDFOR»
    '''

    def private CharSequence cfg() '''
        «FOR CfgLayout.Field field : CfgLayout.fields(scenario) SEPARATOR ","»«plain(field.value)»«ENDFOR»
    '''

    def private static CharSequence numbers(EObject object, List<Property<Integer>> fields) {
        '''«FOR Property<Integer> field : fields SEPARATOR ","»«field.of(object).value»«ENDFOR»'''
    }

    def private static String plain(Object number) {
        if (number instanceof BigDecimal) number.toPlainString else number.toString
    }

    def private static String padded(String prefix) {
        prefix + " ".repeat(Math.max(0, CITY_PREFIX_WIDTH - prefix.length))
    }

    /** Empty slots hold 0. */
    def private static String links(City city) {
        (0 ..< MapSchema.LINK_SLOTS).map[Integer slot|if (slot < city.links.size) city.links.get(slot).cityNumber else 0].join(",")
    }

    def private static String quotedIfNeeded(String name) {
        if (SAFE_BARE.matcher(name).matches) name else '"' + name + '"'
    }
}
