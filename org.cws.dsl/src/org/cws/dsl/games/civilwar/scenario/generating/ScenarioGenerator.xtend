package org.cws.dsl.games.civilwar.scenario.generating

import com.google.common.base.Strings
import java.math.BigDecimal
import java.util.List
import java.util.regex.Pattern
import org.cws.dsl.games.civilwar.model.City
import org.cws.dsl.games.civilwar.model.Commander
import org.cws.dsl.games.civilwar.model.Scenario
import org.cws.dsl.games.civilwar.model.Side
import org.cws.dsl.games.civilwar.scenario.layout.CfgLayout
import org.cws.dsl.games.civilwar.scenario.layout.FileRecord
import org.cws.dsl.games.civilwar.scenario.layout.GameFile
import org.cws.dsl.games.civilwar.scenario.layout.IniLayout
import org.cws.dsl.games.civilwar.scenario.layout.RecordLayouts
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings
import org.cws.dsl.io.DosText
import org.cws.dsl.io.OutputFile

/** Writes the four data files in the layout of the game's own, and TUNING.DAT if a knob is changed. */
final class ScenarioGenerator {
    /** The numbers before a city's label are padded to this width. */
    static final int CITY_PREFIX_WIDTH = 11
    /** A name that the game reads back the same without quotes. */
    static final Pattern SAFE_BARE = Pattern.compile("[A-Za-z]([^,;]*[!-+\\--:<-~])?")

    final Scenario scenario

    new(Scenario scenario) {
        this.scenario = scenario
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
        «FOR FileRecord line : IniLayout.records(scenario)»
            «values(line.fields())»
        «ENDFOR»
    '''

    def private CharSequence grd() '''
        «FOR City city : scenario.map.cities»
            «val List<FileRecord.Field> fields = RecordLayouts.record(city).fields()»
            «val List<FileRecord.Field> prefix = fields.takeWhile[FileRecord.Field it|value() instanceof Integer].toList»
            «Strings.padEnd(values(prefix) + ",", CITY_PREFIX_WIDTH, ' ')»«values(fields.drop(prefix.size))»
        «ENDFOR»
    '''

    def private CharSequence dat() '''
        «FOR Side side : scenario.sides»
            «FOR Commander commander : side.commandersInFileOrder»
                «FOR FileRecord.Field field : RecordLayouts.record(commander).fields() SEPARATOR ","»«bare(field.value())»«ENDFOR»
            «ENDFOR»
        «ENDFOR»
    '''

    def private CharSequence cfg() '''
        «values(CfgLayout.record(scenario).fields())»
    '''

    def private static String values(Iterable<FileRecord.Field> fields) {
        fields.join(",")[FileRecord.Field field|spelt(field.value())]
    }

    def private static String spelt(Object value) {
        switch value {
            String: '"' + value + '"'
            BigDecimal: value.toPlainString
            default: value.toString
        }
    }

    /** Without the quotes that the game does not need. */
    def private static String bare(Object value) {
        if (SAFE_BARE.matcher(value.toString).matches) value.toString else spelt(value)
    }
}
