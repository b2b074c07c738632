package org.cws.dsl.tools.draw

import java.util.List
import org.cws.dsl.io.Xml
import org.cws.dsl.text.Wording
import org.cws.dsl.tools.draw.ValueTable.Cell
import org.cws.dsl.tools.draw.ValueTable.Column
import org.cws.dsl.tools.draw.ValueTable.Layout
import org.cws.dsl.tools.draw.ValueTable.Note
import org.cws.dsl.tools.draw.ValueTable.Presence
import org.cws.dsl.tools.draw.ValueTable.Row
import org.cws.dsl.tools.draw.ValueTable.Value

/** Writes the tables of a report. A change is never told by colour alone: the old is struck out, and the new is bold. */
package final class ListingWriter {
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
                <p class="key">What «text(listing.base.get)» has is <del>struck out</del> where «text(listing.name)» has <ins>another value</ins>.</p>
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
            <div class="cells">
            «IF table.layout == Layout.FACTS»«facts(table)»«ELSE»«grid(table)»«ENDIF»
            </div>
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
        <table class="«IF table.layout == Layout.SERIES»series«ELSE»grid«ENDIF»">
        <thead><tr><td>«table.axis»</td>«FOR Column column : table.columns»<th scope="col"«IF !column.help.empty» title="«text(column.help)»"«ENDIF»>«text(column.name)»</th>«ENDFOR»</tr></thead>
        «FOR Row row : table.rows»
            <tbody«sameIf(row.changes == 0)»>
            «IF row.presence != Presence.KEPT»
                «addedOrRemoved(row)»
            «ELSEIF table.layout == Layout.SERIES && row.cells.exists[Cell cell|cell.changed]»
                «oldAboveNew(row)»
            «ELSE»
                <tr><th scope="row">«both(row.heading)»</th>«FOR Cell cell : row.cells»<td«tinted(cell)»>«both(cell)»</td>«ENDFOR»</tr>
            «ENDIF»
            «IF !row.notes.empty»
                <tr><td class="remarks" colspan="«table.columns.size + 1»">«notes(row.notes)»</td></tr>
            «ENDIF»
            </tbody>
        «ENDFOR»
        </table>
    '''

    def private static CharSequence addedOrRemoved(Row row) {
        val String word = if (row.presence == Presence.ADDED) "added" else "removed"
        val String tag = if (row.presence == Presence.ADDED) "ins" else "del"
        '''<tr class="«word»"><th scope="row">«value(row.heading.latest)» <small>«word»</small></th>«FOR Cell cell : row.cells»<td>«IF !cell.latest.text.empty»<«tag»>«value(cell.latest)»</«tag»>«ENDIF»</td>«ENDFOR»</tr>'''
    }

    def private static CharSequence oldAboveNew(Row row) '''
        <tr class="former"><th scope="row" rowspan="2">«both(row.heading)»</th>«FOR Cell cell : row.cells»<td>«IF !cell.changed»«value(cell.before)»«ELSEIF !cell.before.text.empty»«old(cell.before)»«ENDIF»</td>«ENDFOR»</tr>
        <tr>«FOR Cell cell : row.cells»<td«tinted(cell)»>«IF cell.changed»<ins>«valueOrDash(cell.after)»</ins>«ELSE»«value(cell.after)»«ENDIF»</td>«ENDFOR»</tr>
    '''

    def private static CharSequence both(Cell cell) {
        if (cell.changed) '''«old(cell.before)» <ins>«valueOrDash(cell.after)»</ins>''' else value(cell.after)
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
        .key ins, .changed, .added td, .added th { background: #FDEFC3; }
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
        ins { font-weight: bold; text-decoration: none; }
        .facts { table-layout: fixed; }
        .facts th, .facts td { width: 15%; }
        .facts .about { width: auto; font-size: 12px; }
        .series th[scope=col], .series td { padding: 1px 4px; text-align: center; white-space: nowrap; }
        .series .former td { font-size: 11px; }
        .series th[scope=row] { vertical-align: middle; }
        .series thead td, .series td.remarks { padding-left: 7px; text-align: left; white-space: normal; }
        .swatch { display: inline-block; width: 11px; height: 11px; margin-right: 4px; border: 1px solid «Colour.MUTED.hex»; vertical-align: -1px; }
        #changes:checked ~ section.same, #changes:checked ~ section .same { display: none; }
        @media (max-width: 1040px) { .listing section { display: block; } .cells { margin-top: 8px; } }
        @media screen and (max-width: 680px) {
          .facts tr { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; grid-template-columns: repeat(3, minmax(0, 1fr)); }
          .facts th, .facts td { width: auto; }
          .facts .about { grid-area: 2 / 1 / 3 / -1; padding-top: 0; }
          .facts tbody th { font-weight: bold; }
          .grid th[scope=row], .series th[scope=row] { position: sticky; left: 0; background: #FFF; }
          .remarks .note { position: sticky; left: 7px; max-width: 76vw; }
        }
        @media print {
          nav a { border: 0; padding: 0 4px; }
          .listing input, .listing label { display: none; }
          .listing { break-before: page; margin: 0; }
          .listing section { display: block; margin-top: 10px; padding: 0; border: 0; break-inside: auto; }
          .listing section > div:first-child { break-inside: avoid; break-after: avoid; }
          .listing section .note { font-size: 11px; }
          .cells { overflow: visible; }
          table { font-size: 10px; }
          th, td { padding: 1px 4px; }
          .facts { break-inside: avoid; }
          .facts .about, .series .former td, thead th, thead td { font-size: 9px; }
        }
    '''
}
