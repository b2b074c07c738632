package org.cws.dsl.tools.preview

import java.util.List
import org.cws.dsl.draw.Colour
import org.cws.dsl.draw.Panel
import org.cws.dsl.io.Xml
import org.cws.dsl.text.Wording
import org.cws.dsl.tools.listing.Listing
import org.cws.dsl.tools.listing.ValueTable
import org.cws.dsl.tools.listing.ValueTable.Cell
import org.cws.dsl.tools.listing.ValueTable.Column
import org.cws.dsl.tools.listing.ValueTable.Layout
import org.cws.dsl.tools.listing.ValueTable.Note
import org.cws.dsl.tools.listing.ValueTable.Presence
import org.cws.dsl.tools.listing.ValueTable.Row
import org.cws.dsl.tools.listing.ValueTable.Value

/** Writes the tables of a report. A change is never told by colour alone: the new value is bold, and follows an arrow or a word. */
package final class ListingWriter {
    static val int COLUMNS_ON_A_PHONE = 4

    val Listing listing

    new(Listing listing) {
        this.listing = listing
    }

    /** For the head of the page: the inherited notes, and where the changes are. */
    def CharSequence overview() '''
        «notes(listing.introduction)»
        «IF listing.base.present && listing.changes == 0»
            <nav><b>No value differs.</b></nav>
        «ELSEIF listing.base.present»
            <nav><b>«Wording.count(listing.changes, "change")»:</b>
            «FOR int index : 0 ..< listing.tables.size»
                «val ValueTable table = listing.tables.get(index)»
                «IF table.changes > 0»
                    <a href="#table-«index + 1»">«text(table.title)» <small>«table.changes»</small></a>
                «ENDIF»
            «ENDFOR»
            «IF !listing.moves.empty»
                <a href="#order">Order <small>«listing.moves.size»</small></a>
            «ENDIF»
            </nav>
        «ENDIF»
    '''

    def CharSequence tables() '''
        «IF !listing.tables.empty»
            <div class="listing">
            <h2>Every value</h2>
            «IF listing.changes > 0»
                <input type="checkbox" id="changes"/><label for="changes">Only the changes</label>
                <p class="key">Where two values differ, the page shows <span class="changed"><del>«text(listing.base.get)»</del> → <ins>«text(listing.name)»</ins></span>.</p>
            «ENDIF»
            «FOR int index : 0 ..< listing.tables.size»
                «section(listing.tables.get(index), index + 1)»
            «ENDFOR»
            «IF !listing.moves.empty»
                <section id="order"><div><h3>Order</h3></div><ul>
                «FOR String move : listing.moves»
                    <li>«text(move)»</li>
                «ENDFOR»
                </ul></section>
            «ENDIF»
            </div>
        «ENDIF»
    '''

    def private CharSequence section(ValueTable table, int number) '''
        <section id="table-«number»"«sameIf(table.changes == 0)»>
        <div>
        <h3>«text(table.title)»</h3>
        «IF !table.help.empty»
            <p>«text(table.help)»</p>
        «ENDIF»
        «notes(table.notes)»
        </div>
        «IF !table.rows.empty»
            <div class="cells«IF table.columns.size > COLUMNS_ON_A_PHONE» many«ENDIF»">
            «IF table.layout == Layout.FACTS»«facts(table)»«ELSE»«grid(table)»«ENDIF»
            </div>
            «IF !table.explained.empty»
                <p class="columns">«FOR Column column : table.explained SEPARATOR " "»«IF column.axis.empty»<b>«text(column.name)»</b> «ENDIF»«text(column.help)»«ENDFOR»</p>
            «ENDIF»
        «ENDIF»
        </section>
    '''

    def private CharSequence facts(ValueTable table) '''
        <table class="facts">
        «IF listing.base.present»
            <thead><tr><td></td><th scope="col">«text(listing.base.get)»</th><th scope="col">«text(listing.name)»</th><td class="about"></td></tr></thead>
        «ENDIF»
        «FOR Row row : table.rows»
            «val Cell cell = row.cells.head»
            <tbody«sameIf(!cell.changed)»><tr><th scope="row">«value(row.heading.latest)»</th>
            «IF cell.changed»
                <td>«old(cell.before)»</td><td class="changed"><ins>«valueOrDash(cell.after)»</ins></td>
            «ELSE»
                «IF listing.base.present»<td class="former">«value(cell.before)»</td>«ENDIF»<td>«value(cell.after)»</td>
            «ENDIF»
            <td class="about">«text(row.help)»«notes(row.notes)»</td></tr></tbody>
        «ENDFOR»
        </table>
    '''

    def private static CharSequence grid(ValueTable table) '''
        «val int headings = if (table.layout == Layout.SERIES) 2 else 1»
        <table class="«IF table.layout == Layout.SERIES»series«ELSE»grid«ENDIF»">
        <thead><tr><td«span(headings)»>«table.axis»</td>«FOR Column column : table.columns»<th scope="col">«text(column.name)»</th>«ENDFOR»</tr></thead>
        «FOR Row row : table.rows»
            <tbody«sameIf(row.changes == 0)»>
            «IF row.presence != Presence.KEPT»
                «addedOrRemoved(row, headings)»
            «ELSEIF table.layout == Layout.SERIES && row.cells.exists[Cell cell|cell.changed]»
                «oldAboveNew(row)»
            «ELSE»
                <tr><th scope="row"«span(headings)»«tinted(row.heading)»>«both(row.heading)»</th>«FOR Cell cell : row.cells»<td«tinted(cell)»>«both(cell)»</td>«ENDFOR»</tr>
            «ENDIF»
            «IF !row.notes.empty»
                <tr><td class="remarks" colspan="«table.columns.size + headings»">«notes(row.notes)»</td></tr>
            «ENDIF»
            </tbody>
        «ENDFOR»
        </table>
    '''

    def private static CharSequence addedOrRemoved(Row row, int headings) {
        val String word = if (row.presence == Presence.ADDED) "added" else "removed"
        val String tag = if (row.presence == Presence.ADDED) "ins" else "del"
        '''<tr class="«word»"><th scope="row"«span(headings)»>«value(row.heading.latest)» <small>«word»</small></th>«FOR Cell cell : row.cells»<td>«IF !cell.latest.text.empty»<«tag»>«value(cell.latest)»</«tag»>«ENDIF»</td>«ENDFOR»</tr>'''
    }

    def private static CharSequence oldAboveNew(Row row) '''
        <tr class="former"><th scope="row" rowspan="2"«tinted(row.heading)»>«both(row.heading)»</th><td class="when">was</td>«FOR Cell cell : row.cells»<td>«IF !cell.changed»«value(cell.before)»«ELSEIF !cell.before.text.empty»«old(cell.before)»«ENDIF»</td>«ENDFOR»</tr>
        <tr><td class="when">now</td>«FOR Cell cell : row.cells»<td«tinted(cell)»>«IF cell.changed»<ins>«valueOrDash(cell.after)»</ins>«ELSE»«value(cell.after)»«ENDIF»</td>«ENDFOR»</tr>
    '''

    def private static CharSequence both(Cell cell) {
        if (cell.changed) '''«old(cell.before)»&#160;→ <ins>«valueOrDash(cell.after)»</ins>''' else value(cell.after)
    }

    def private static CharSequence old(Value value) {
        if (value.text.empty) "–" else '''<del>«value(value)»</del>'''
    }

    def private static CharSequence valueOrDash(Value value) {
        if (value.text.empty) "–" else value(value)
    }

    def private static CharSequence value(Value value) {
        '''«IF value.swatch.present»<span class="swatch" style="background: «value.swatch.get.hex»"></span>«ENDIF»«text(value.text)»'''
    }

    def private static CharSequence notes(List<Note> notes) {
        '''«FOR Note note : notes»<p class="note">«IF !note.author.empty»<small>«text(note.author)»</small> «ENDIF»«IF !note.subject.empty»<b>«text(note.subject)»:</b> «ENDIF»«text(note.text)»</p>«ENDFOR»'''
    }

    def private static String span(int columns) {
        if (columns > 1) ' colspan="' + columns + '"' else ""
    }

    def private static String tinted(Cell cell) {
        if (cell.changed) ' class="changed"' else ""
    }

    def private static String sameIf(boolean same) {
        if (same) ' class="same"' else ""
    }

    def private static String text(String text) {
        Xml.escape(Wording.visible(text))
    }

    def static CharSequence style() '''
        nav { margin-top: 10px; }
        nav a { display: inline-block; margin: 4px 2px 0; padding: 1px 9px; border: 1px solid «Colour.RULE.hex»; border-radius: 12px;
          background: #FFF; color: inherit; font-size: 12px; text-decoration: none; }
        .listing { margin-top: 26px; }
        .listing h2 { display: inline-block; margin-right: 18px; font-size: 22px; }
        .listing label { padding-left: 3px; }
        .key { margin: 0; color: «Colour.MUTED.hex»; }
        .changed, .added td, .added th { background: #FDEFC3; }
        .listing section { display: grid; grid-template-columns: 250px minmax(0, 1fr); gap: 8px 22px; margin-top: «Panel.GAP as int»px; }
        h3 { margin: 0; font: bold 17px/1.3 Georgia, "Times New Roman", serif; }
        .listing section p { margin-top: 4px; }
        .note, header .note, .listing section .note { margin: 6px 0 2px; padding-left: 8px; border-left: 3px solid «Colour.BLUE.hex»;
          color: «Colour.INK.hex»; font: 14px/1.35 Georgia, "Times New Roman", serif; }
        .note small { font-family: Arial, Helvetica, sans-serif; font-weight: bold; }
        .cells { overflow-x: auto; }
        table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
        th, td { padding: 3px 7px; text-align: left; vertical-align: baseline; }
        tbody { border-top: 1px solid «Colour.RULE.hex»; break-inside: avoid; }
        tbody:first-child { border: 0; }
        thead th, thead td { font-size: 11px; font-weight: normal; color: «Colour.MUTED.hex»; vertical-align: bottom; }
        tbody th { font-weight: normal; }
        tbody th small { font-weight: bold; color: inherit; }
        del, .former td, td.former, .removed th, .about { color: «Colour.MUTED.hex»; }
        ins, del { text-decoration: none; }
        ins { font-weight: bold; color: «Colour.INK.hex»; }
        .removed td, .removed th { background: #ECECEC; font-style: italic; }
        .grid ins { display: inline-block; }
        .cells:not(.many) .grid th[scope=row] { width: 26%; }
        .facts { table-layout: fixed; }
        .facts th, .facts td { width: 18%; }
        .facts .about { width: auto; font-size: 12px; }
        .series th[scope=col], .series td { padding: 1px 4px; text-align: center; white-space: nowrap; }
        .series th[scope=row] { padding-block: 1px; }
        .series thead td, .series td.when { text-align: right; font-size: 11px; color: «Colour.MUTED.hex»; }
        .series td.remarks { padding-left: 7px; text-align: left; white-space: normal; }
        .listing section .columns { grid-column: 2; font-size: 11px; }
        .swatch { margin-right: 4px; padding-left: 11px; border: 1px solid «Colour.MUTED.hex»; font-size: 10px; }
        #changes:checked ~ section.same, #changes:checked ~ section .same { display: none; }
        @media (max-width: 1040px) { .listing section { display: block; } .cells { margin-top: 8px; } }
        @media screen and (max-width: 680px) {
          .facts tr { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; grid-template-columns: repeat(3, minmax(0, 1fr)); }
          .facts th, .facts td { width: auto; }
          .facts .about { grid-area: 2 / 1 / 3 / -1; padding-top: 0; }
          .facts tbody th { font-weight: bold; }
          .grid th[scope=row], .series th[scope=row] { position: sticky; left: 0; max-width: 9em; }
          tr:not(.added, .removed) > th[scope=row]:not(.changed) { background: #FFF; }
          .many table { width: max-content; min-width: 100%; }
          .many td:not(.remarks) { max-width: 20em; }
          .many::before { content: "scroll sideways"; display: block; position: sticky; left: 0; text-align: right; font-size: 11px; color: «Colour.MUTED.hex»; }
          .remarks .note { position: sticky; left: 7px; max-width: 76vw; }
        }
        @media print {
          nav a { border: 0; padding: 0 4px; }
          .listing input, .listing label { display: none; }
          .listing { break-before: page; margin: 0; }
          .listing section { display: block; margin-top: 10px; padding: 0; border: 0; }
          .listing section > div:first-child { break-inside: avoid; break-after: avoid; }
          .listing section .note { font-size: 11px; }
          .cells { overflow: visible; }
          table { font-size: 10px; }
          th, td { padding: 1px 4px; }
          .facts { break-inside: avoid; }
          .facts .about, .listing section .columns, thead th, thead td { font-size: 9px; }
        }
    '''
}
