package org.cws.dsl.tools.preview

import org.cws.dsl.diagnostic.Diagnostic
import org.cws.dsl.draw.Colour
import org.cws.dsl.draw.Panel
import org.cws.dsl.io.Xml
import org.cws.dsl.tools.listing.Listing

/** Writes a page as one HTML file that needs no script and no other file. */
final class HtmlWriter {
    private new() {
    }

    def static String html(Page page, Listing listing) {
        document(page, new ListingWriter(listing)).toString.replace("\r\n", "\n")
    }

    def private static CharSequence document(Page page, ListingWriter listing) '''
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8"/>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
        <title>«Xml.escape(page.title)» – «page.kind»</title>
        <style>
        «style»
        «ListingWriter.style»
        </style>
        </head>
        <body>
        <header>
        <p class="kind">«page.kind»«IF page.title != page.name» «Xml.escape(page.name)»«ENDIF»</p>
        <h1>«Xml.escape(page.title)»</h1>
        «IF !page.description.empty»
            <p>«Xml.escape(page.description)»</p>
        «ENDIF»
        «IF !page.caution.empty»
            <p class="caution">«page.caution»</p>
        «ENDIF»
        «listing.overview»
        </header>
        <main>
        «FOR Panel panel : page.panels»
            «section(panel)»
        «ENDFOR»
        «IF !page.problems.empty»
            «problems(page)»
        «ENDIF»
        </main>
        «listing.tables»
        <footer>Made with CWS DSL</footer>
        </body>
        </html>
    '''

    def private static CharSequence section(Panel panel) '''
        <section«IF panel.wide» class="wide"«ENDIF»>
        <h2>«Xml.escape(panel.title)»</h2>
        <figure>
        «SvgWriter.svg(panel.picture, panel.title)»
        </figure>
        «FOR String note : panel.notes»
            <p>«Xml.escape(note)»</p>
        «ENDFOR»
        </section>
    '''

    def private static CharSequence problems(Page page) '''
        <section class="problems">
        <h2>Problems</h2>
        <ul>
        «FOR Diagnostic problem : page.problems»
            <li><b class="«problem.severity.word»">«problem.severity.word»</b> «Xml.escape(problem.message)» <small>«Xml.escape(problem.span.fileAndLine)», «problem.code.id»</small></li>
        «ENDFOR»
        </ul>
        </section>
    '''

    def private static CharSequence style() '''
        * { box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
        body { max-width: 1280px; margin: 0 auto; padding: 24px 20px; background: «Colour.PAPER.hex»; color: «Colour.INK.hex»;
          font: 14px/1.45 Arial, Helvetica, "Liberation Sans", "Nimbus Sans", sans-serif; overflow-wrap: anywhere; }
        header { margin-bottom: 16px; }
        header p { margin: 0; color: «Colour.MUTED.hex»; }
        header .kind { font-size: 11px; font-weight: bold; letter-spacing: .14em; text-transform: uppercase; }
        header .caution { margin-top: 10px; padding: 6px 10px; border-left: 4px solid «Colour.ERROR.hex»; background: #FFF; color: inherit; }
        h1 { margin: 0 0 2px; font: bold 32px/1.2 Georgia, "Times New Roman", serif; }
        h2 { margin: 0 0 8px; font: bold 17px/1.3 Georgia, "Times New Roman", serif; }
        main { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); grid-auto-flow: dense; gap: «Panel.GAP as int»px; }
        section { padding: «Panel.PADDING as int»px; border: 1px solid «Colour.RULE.hex»; border-radius: 6px; background: #FFF; break-inside: avoid; }
        section p { margin: 8px 0 0; font-size: 12px; color: «Colour.MUTED.hex»; }
        .wide { grid-column: span 2; }
        .problems { grid-column: 1 / -1; }
        figure { margin: 0; }
        svg { display: block; width: 100%; max-width: 440px; overflow: visible;
          stroke-linejoin: round; stroke-linecap: round; text-rendering: geometricPrecision; }
        .wide svg { max-width: none; }
        text { paint-order: stroke; white-space: pre; }
        ul { margin: 0; padding: 0; list-style: none; }
        li { margin-top: 5px; }
        li b { padding: 1px 6px; border-radius: 3px; font-size: 11px; }
        .error { background: «Colour.ERROR.hex»; color: #FFF; }
        .warning { background: «Colour.WARNING.hex»; }
        small, footer { font-size: 11px; color: «Colour.MUTED.hex»; }
        footer { margin-top: 12px; }
        @media (max-width: 1040px) { main { grid-template-columns: repeat(2, minmax(0, 1fr)); } }
        @media (min-width: 681px) and (max-width: 1040px) {
          .wide:first-child:nth-last-child(4) + section { grid-column: span 2; }
          .wide:first-child:nth-last-child(4) + section svg { max-width: 320px; }
        }
        @media screen and (max-width: 680px) {
          body { padding: 14px 8px; }
          main { grid-template-columns: minmax(0, 1fr); }
          .wide { grid-column: auto; }
          .wide figure { overflow-x: auto; }
          .wide svg { min-width: 600px; }
          .wide h2::after { content: "scroll sideways"; float: right; font: 11px/22px Arial, sans-serif; color: «Colour.MUTED.hex»; }
        }
        @page { margin: 12mm; }
        @media print { body { padding: 0 1px; background: none; } section p { font-size: 10px; } }
    '''
}
