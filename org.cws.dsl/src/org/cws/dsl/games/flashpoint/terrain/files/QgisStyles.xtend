package org.cws.dsl.games.flashpoint.terrain.files

import java.nio.charset.StandardCharsets
import java.util.List
import java.util.Locale
import org.cws.dsl.games.flashpoint.model.Row
import org.cws.dsl.games.flashpoint.model.RowType
import org.cws.dsl.games.flashpoint.model.TerrainSet
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb
import org.cws.dsl.games.flashpoint.terrain.table.Rows
import org.cws.dsl.io.OutputFile
import org.cws.dsl.io.Xml

/** Writes the QGIS styles that paint exactly the colours of a terrain set, in the form of QGIS 2, which later versions read too. */
final class QgisStyles {
    static final String FOLDER = "qgis/"
    static final int ABOVE_ALL_LAND = 9999
    static final String ROAD_WIDTH = "1.4"
    static final String EDGE_WIDTH = "3"

    final TerrainSet terrain

    new(TerrainSet terrain) {
        this.terrain = terrain
    }

    def List<OutputFile> files() {
        val List<OutputFile> files = newArrayList
        val List<Row> levels = Rows.levels(terrain)
        if (!levels.empty) {
            files.add(file('''fcss_elevation_data_style_«terrain.elevations.base»_step_«terrain.elevations.step»_levels_«levels.size».qml''', raster(levels)))
        }
        val StyleNames names = new StyleNames
        for (Row row : Rows.of(terrain).filter[Row candidate|Rows.isSpecific(candidate) && !candidate.companion]) {
            if (row.type == RowType.HEX) {
                files.add(file(names.claim(row), cover(Stipple.of(row), Rows.paint(row))))
            } else if (row.type == RowType.ROAD || row.type == RowType.EDGE) {
                files.add(file(names.claim(row), vector("line", "SimpleLine", line(row))))
            }
        }
        files
    }

    /** Templates end their lines as the system does. */
    def private static OutputFile file(String name, CharSequence content) {
        OutputFile.text(FOLDER + name, content.toString.replace("\r\n", "\n"), StandardCharsets.UTF_8)
    }

    def private CharSequence raster(List<Row> levels) {
        val Row top = levels.get(levels.size - 1)
        document('''
            <pipe>
              <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1" classificationMin="«terrain.elevations.altitude(0)»" classificationMax="«terrain.elevations.altitude(levels.size - 1)»">
                <rastershader>
                  <colorrampshader colorRampType="DISCRETE" clip="0">
                    «FOR int level : 0 ..< levels.size»
                        «item(terrain.elevations.altitude(level), levels.get(level).label, Rows.paint(levels.get(level)))»
                    «ENDFOR»
                    «item(Math.max(ABOVE_ALL_LAND, terrain.elevations.altitude(levels.size)), top.label + " and above", Rows.paint(top))»
                  </colorrampshader>
                </rastershader>
              </rasterrenderer>
            </pipe>
        ''')
    }

    def private static CharSequence item(int altitude, String label, Rgb paint) '''
        <item alpha="255" value="«altitude»" label="«Xml.escape(label)»" color="«paint.hex.toLowerCase(Locale.ROOT)»"/>
    '''

    def private static CharSequence vector(String symbol, String layer, CharSequence properties) {
        document('''
            <renderer-v2 type="singleSymbol" symbollevels="0">
              <symbols>
                <symbol type="«symbol»" name="0" alpha="1">
                  <layer class="«layer»" pass="0" locked="0">
                    «properties»
                  </layer>
                </symbol>
              </symbols>
            </renderer-v2>
        ''')
    }

    def private static CharSequence cover(Stipple stipple, Rgb paint) {
        if (stipple == Stipple.WATER) {
            vector("fill", "SimpleFill", brush(stipple, paint))
        } else {
            vector("fill", "PointPatternFill", marks(stipple, paint))
        }
    }

    /** QGIS finds the marker by its name: that of the symbol, and the number of the layer. */
    def private static CharSequence marks(Stipple stipple, Rgb paint) '''
        <prop k="distance_x" v="«stipple.pitch»"/>
        <prop k="distance_x_unit" v="MM"/>
        <prop k="distance_y" v="«stipple.pitch»"/>
        <prop k="distance_y_unit" v="MM"/>
        <symbol type="marker" name="@0@0" alpha="1">
          <layer class="SimpleMarker" pass="0" locked="0">
            <prop k="color" v="«opaque(paint)»"/>
            <prop k="name" v="«stipple.shape»"/>
            <prop k="size" v="«stipple.size»"/>
            <prop k="size_unit" v="MM"/>
            <prop k="outline_style" v="no"/>
          </layer>
        </symbol>
    '''

    def private static CharSequence brush(Stipple stipple, Rgb paint) '''
        <prop k="color" v="«opaque(paint)»"/>
        <prop k="style" v="«stipple.shape»"/>
        <prop k="outline_color" v="«opaque(paint)»"/>
        <prop k="outline_style" v="no"/>
    '''

    def private static CharSequence line(Row row) '''
        <prop k="line_color" v="«opaque(Rows.paint(row))»"/>
        <prop k="line_style" v="solid"/>
        <prop k="line_width" v="«if (row.type == RowType.ROAD) ROAD_WIDTH else EDGE_WIDTH»"/>
        <prop k="line_width_unit" v="MM"/>
        <prop k="capstyle" v="round"/>
        <prop k="joinstyle" v="round"/>
    '''

    def private static String opaque(Rgb paint) '''«paint.red»,«paint.green»,«paint.blue»,255'''

    def private static CharSequence document(CharSequence content) '''
        <?xml version="1.0" encoding="UTF-8"?>
        <qgis version="2.18.0" hasScaleBasedVisibilityFlag="0">
          «content»
          <blendMode>0</blendMode>
        </qgis>
    '''
}
