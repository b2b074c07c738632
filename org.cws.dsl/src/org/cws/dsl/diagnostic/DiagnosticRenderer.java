package org.cws.dsl.diagnostic;

import java.nio.file.Path;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/**
 * Writes a diagnostic for a terminal, with the source line and the guilty span underlined.
 *
 * @param base paths below this folder are shown relative to it
 */
public record DiagnosticRenderer(Path base, boolean coloured) {
    private static final int WIDEST_LINE = 160;
    private static final int CONTEXT = 40;
    private static final String BOLD = "1";
    private static final String MARGIN = "1;34";

    public String render(Diagnostic diagnostic) {
        Diagnostic.Details details = diagnostic.details();
        String colour =
                switch (diagnostic.severity()) {
                    case ERROR -> "1;31";
                    case WARNING -> "1;33";
                    case INFO -> "1;36";
                };
        StringBuilder out = new StringBuilder();
        out.append(paint(
                colour, diagnostic.severity().word() + "[" + diagnostic.code().id() + "]"));
        out.append(paint(BOLD, ": " + Wording.visible(diagnostic.message()))).append('\n');
        excerpt(out, diagnostic.span(), "^", details.pointer(), colour);
        details.related().forEach(related -> excerpt(out, related.span(), "-", related.label(), MARGIN));
        remark(out, "note", details.note());
        remark(out, "help", details.help());
        remark(out, "help", details.repair().isEmpty() ? "" : "import " + details.repair());
        return out.toString();
    }

    /** A path as the user would type it. */
    public String shown(Path path) {
        return (path.startsWith(base) && !path.equals(base) ? base.relativize(path) : path).toString();
    }

    private void excerpt(StringBuilder out, Span span, String mark, String label, String colour) {
        Span line = span.source().line(span.line());
        String number = Integer.toString(span.line());
        String gutter = " ".repeat(number.length());
        String place = Wording.visible(shown(span.path())) + ":" + number + ":" + span.column();
        String inSheet = span.cells()
                .map(cells -> " (row " + number + (cells.contains(":") ? ", cells " : ", cell ") + cells + ")")
                .orElse("");
        out.append(gutter + paint(MARGIN, "--> ") + place + inSheet + "\n");
        if (span.source().content().isEmpty()) {
            return;
        }
        int start = Math.min(span.start(), line.end());
        int from = line.length() > WIDEST_LINE ? Math.max(line.start(), start - CONTEXT) : line.start();
        int to = Math.min(line.end(), from + WIDEST_LINE);
        String content = span.source().content();
        String lead = (from > line.start() ? "..." : "") + printable(content.substring(from, start));
        String rest = printable(content.substring(start, to)) + (to < line.end() ? "..." : "");
        int width = Math.max(
                1, printable(content.substring(start, Math.min(span.end(), to))).length());
        String underline = (mark.repeat(width) + " " + Wording.visible(label)).stripTrailing();
        out.append(paint(MARGIN, number + " |") + (" " + lead + rest).stripTrailing() + "\n");
        out.append(paint(MARGIN, gutter + " | ") + " ".repeat(lead.length()) + paint(colour, underline) + "\n");
    }

    private static String printable(String text) {
        return Wording.visible(text.replace("\t", "    "));
    }

    private void remark(StringBuilder out, String kind, String text) {
        if (!text.isEmpty()) {
            out.append(paint(BOLD, kind + ":") + " " + Wording.visible(text) + "\n");
        }
    }

    private String paint(String style, String text) {
        return coloured ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }
}
