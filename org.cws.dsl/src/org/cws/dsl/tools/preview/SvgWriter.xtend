package org.cws.dsl.tools.preview

import java.util.List
import org.cws.dsl.draw.Mark
import org.cws.dsl.draw.NumberLabels
import org.cws.dsl.draw.Paint
import org.cws.dsl.draw.Picture
import org.cws.dsl.draw.Point
import org.cws.dsl.draw.Shape
import org.cws.dsl.io.Xml

/** Writes a picture as SVG, to stand inside an HTML page. */
final class SvgWriter {
    static final List<String> ANCHORS = #["start", "middle", "end"]

    private new() {
    }

    def static CharSequence svg(Picture picture, String title) '''
        <svg viewBox="0 0 «n(picture.width)» «n(picture.height)»" role="group" aria-label="«Xml.escape(title)»">
        «FOR Mark mark : picture.marks»
            «IF mark.tip.empty»«shapes(mark)»«ELSE»<g><title>«Xml.escape(mark.tip)»</title>«shapes(mark)»</g>«ENDIF»
        «ENDFOR»
        </svg>
    '''

    def private static String shapes(Mark mark) {
        mark.shapes.map[Shape shape|element(shape)].join
    }

    def private static CharSequence element(Shape shape) {
        switch shape {
            Shape.Rectangle: '''<rect x="«n(shape.box.x)»" y="«n(shape.box.y)»" width="«n(shape.box.width)»" height="«n(shape.box.height)»"«IF shape.radius > 0» rx="«n(shape.radius)»"«ENDIF»«paint(shape.paint)»/>'''
            Shape.Circle: '''<circle cx="«n(shape.centre.x)»" cy="«n(shape.centre.y)»" r="«n(shape.radius)»"«paint(shape.paint)»/>'''
            Shape.Polyline: '''<«IF shape.closed»polygon«ELSE»polyline«ENDIF» points="«FOR Point point : shape.points SEPARATOR " "»«n(point.x)»,«n(point.y)»«ENDFOR»"«paint(shape.paint)»/>'''
            Shape.Text: '''<text x="«n(shape.at.x)»" y="«n(shape.baseline)»"«style(shape)»>«Xml.escape(shape.text)»</text>'''
        }
    }

    def private static CharSequence style(Shape.Text text) {
        ''' font-size="«n(text.font.size)»" fill="«text.font.colour.hex»"«IF text.font.bold» font-weight="bold"«ENDIF»«IF text.align != Shape.Align.START» text-anchor="«ANCHORS.get(text.align.ordinal)»"«ENDIF»«IF text.halo.present» stroke="«text.halo.get.hex»" stroke-width="«n(Shape.Text.HALO_WIDTH)»"«ENDIF»'''
    }

    def private static CharSequence paint(Paint paint) {
        ''' fill="«IF paint.fill.present»«paint.fill.get.hex»«ELSEIF paint == Paint.NONE»transparent«ELSE»none«ENDIF»"«IF paint.line.present» stroke="«paint.line.get.hex»" stroke-width="«n(paint.lineWidth)»"«ENDIF»«IF paint.dashed» stroke-dasharray="«n(paint.dash)»"«ENDIF»'''
    }

    def private static String n(double number) {
        NumberLabels.rounded(number, 1)
    }
}
