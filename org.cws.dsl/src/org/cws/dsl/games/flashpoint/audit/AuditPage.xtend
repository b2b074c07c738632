package org.cws.dsl.games.flashpoint.audit

import com.google.common.html.HtmlEscapers
import com.google.common.io.Resources
import java.nio.charset.StandardCharsets
import java.util.Base64
import java.util.List
import java.util.Map
import java.util.Optional
import java.util.stream.Collectors
import java.util.stream.IntStream
import org.cws.dsl.draw.Panel
import org.cws.dsl.draw.Point
import org.cws.dsl.io.FileFailure
import org.cws.dsl.io.Xml

/** Writes an audit as one HTML file that needs no other. Its script only moves the map and shows what is written here. */
final class AuditPage {
    final Audit audit
    final HexMap map
    final Optional<HexChanges> changes
    final Map<Integer, String> changed = newHashMap
    final List<MapLayer> layers
    final PageBulk bulk = new PageBulk

    final LayerPaths paths

    /** The rows that the map uses, each with its place in their table. */
    final Map<ScanRow, Integer> rows = newLinkedHashMap

    private new(Audit audit, Optional<HexChanges> changes) {
        this.audit = audit
        this.map = audit.map
        this.changes = changes
        layers = MapLayer.allOf(map)
        paths = new LayerPaths(map)
        map.usedRows.forEach[ScanRow row|rows.put(row, rows.size)]
        if (changes.present) {
            changes.get.hexes.forEach[HexChanges.Changed hex|changed.put(hex.id, hex.inWords)]
            layers.add(0, MapLayer.changes(map, changed.keySet))
        }
    }

    def static byte[] html(Audit audit, Optional<HexChanges> changes, AuditSignature signature) throws FileFailure {
        val AuditPage page = new AuditPage(audit, changes)
        page.bulk.fill(page.document(signature, audit.bitmap.bytes).toString.replace("\r\n", "\n"))
    }

    def private static String resource(String name) {
        Resources.toString(AuditPage.getResource(name), StandardCharsets.UTF_8)
    }

    def private CharSequence document(AuditSignature signature, byte[] png) '''
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8"/>
        <meta name="generator" content="«Xml.escape(signature.text)»"/>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"/>
        <title>Audit of «Xml.escape(signature.subject)»</title>
        <style>
        «resource("page.css")»
        </style>
        </head>
        <body>
        <header>
        <p>Audit of «Xml.escape(signature.subject)»</p>
        <h1>«Xml.escape(audit.verdict)»</h1>
        <p>«Xml.escape(audit.summary)»«IF changes.present» <b>«Xml.escape(changes.get.summary)»</b>«ENDIF»</p>
        </header>
        <main>
        <section id="view">
        <nav>
        <button id="in" title="Zoom in">+</button><button id="out" title="Zoom out">–</button><button id="all" title="Show the whole map">All</button>
        «FOR MapLayer layer : layers»<button class="choice">«layer.title»</button>«ENDFOR»
        </nav>
        «drawing(png)»
        «FOR MapLayer layer : layers»
            <p class="key">«FOR Panel.Swatch swatch : layer.key.get»<span><i style="background:«swatch.colour.hex»"></i>«Xml.escape(swatch.text)»</span> «ENDFOR»</p>
        «ENDFOR»
        <p>Turn the wheel to zoom, and drag to move. Point at a hex for its values, and click it for its rows. «Estimate.FORMULA»</p>
        </section>
        <section id="side">
        <div id="chosen"></div>
        «IF changes.present»«changeList»«ENDIF»
        «findings»
        </section>
        </main>
        «hexes»
        «tables»
        <div id="tip" hidden></div>
        <footer>Made with CWS DSL</footer>
        <script>
        «resource("page.js")»
        </script>
        </body>
        </html>
    '''

    def private CharSequence drawing(byte[] png) '''
        <svg id="map" viewBox="0 0 «audit.bitmap.width» «audit.bitmap.height»" role="img" aria-label="The map">
        <image width="«audit.bitmap.width»" height="«audit.bitmap.height»" href="data:image/png;base64,«bulk.bytes[Base64.encoder.encode(png)]»"/>
        «FOR MapLayer layer : layers»
            <g class="layer" opacity="«MapLayer.OPACITY»" data-labels="«bulk.text[labels(layer)]»">«bulk.text[paths.tints(layer)]»</g>
        «ENDFOR»
        <path id="grid" d="«bulk.text[paths.grid]»"/>
        <g id="lines" data-layer="«layers.indexOf(layers.findFirst[MapLayer layer|layer.lines])»">
        <g stroke-width="«LayerPainter.EDGE»">«bulk.text[paths.edges]»</g>
        <g stroke-width="«LayerPainter.STEEP»">«bulk.text[paths.steep]»</g>
        <g stroke-width="«LayerPainter.ROAD + 2 * LayerPainter.CASING»">«bulk.text[paths.casings]»</g>
        <g stroke-width="«LayerPainter.ROAD»">«bulk.text[paths.roads]»</g>
        </g>
        <g id="labels"></g>
        «FOR Finding finding : audit.findings»
            <circle class="rim" cx="«finding.at.x as int»" cy="«finding.at.y as int»" r="22"/>
            <circle cx="«finding.at.x as int»" cy="«finding.at.y as int»" r="22" stroke="«MapLayer.colourOf(finding).hex»"/>
        «ENDFOR»
        <path id="outline" d="«LayerPaths.outline(new Point(0, 0))»" visibility="hidden"/>
        </svg>
    '''

    def private String labels(MapLayer layer) {
        (0 ..< map.grid.size).join("|")[Integer hex|layer.label.apply(hex)]
    }

    def private CharSequence findings() '''
        <h2>Problems</h2>
        «IF audit.findings.empty»<p>There are none.</p>«ENDIF»
        «FOR Map.Entry<Finding.Kind, List<Finding>> kind : audit.findingsByKind.entrySet»
            <ul class="«IF kind.key.fault»faults«ELSE»remarks«ENDIF»">
            «FOR Finding finding : kind.value»
                <li><a href="#map" data-at="«finding.at.x as int» «finding.at.y as int»">«Xml.escape(finding.message)»</a></li>
            «ENDFOR»
            </ul>
            <p>«kind.key.advice»</p>
        «ENDFOR»
    '''

    def private CharSequence changeList() '''
        <h2>Changes</h2>
        <p>«HexChanges.CAUTION»</p>
        <ul id="changes">
        «FOR HexChanges.Changed hex : changes.get.hexes»
            <li><a href="#map" data-hex="«hex.id»">«hex.id»: «Xml.escape(hex.inWords)»</a></li>
        «ENDFOR»
        </ul>
    '''

    def private CharSequence hexes() '''
        <ol id="hexes" hidden>
        «bulk.text[IntStream.range(0, map.grid.size).parallel().mapToObj[int hex|hexItem(hex)].collect(Collectors.joining("\n"))]»
        </ol>
    '''

    def private String hexItem(int hex) {
        val Point centre = map.grid.centre(hex)
        val int id = map.grid.id(hex)
        val String used = map.rowsOf(hex).join(" ")[ScanRow row|rows.get(row).toString]
        val String tip = map.describe(hex) + (if (changed.containsKey(id)) "\nChanged: " + changed.get(id) else "")
        '<li data-id="' + id + '" data-at="' + Math.round(centre.x) + " " + Math.round(centre.y) + '" data-rows="' + used + '">' + HtmlEscapers.htmlEscaper.escape(tip) + "</li>"
    }

    def private CharSequence tables() '''
        <div class="tables">
        <section>
        <h2>What the map holds</h2>
        <table>
        «FOR MapContents.Line line : MapContents.of(map)»
            <tr><th>«Xml.escape(line.name)»</th><td>«line.amount»</td></tr>
        «ENDFOR»
        </table>
        </section>
        <section>
        <h2>The rows that it uses</h2>
        <table>
        <tr><th>Row</th>«FOR Estimate estimate : Estimate.values»<th>«estimate.title»</th>«ENDFOR»<th>Weight</th></tr>
        «FOR ScanRow row : rows.keySet»
            <tr id="row«rows.get(row)»"><th>«Xml.escape(row.title)»</th>«FOR Estimate estimate : Estimate.values»<td>«IF !Double.isNaN(row.value(estimate))»«estimate.shown(row.value(estimate))»«ENDIF»</td>«ENDFOR»<td>«row.weight»</td></tr>
        «ENDFOR»
        </table>
        </section>
        </div>
    '''
}
