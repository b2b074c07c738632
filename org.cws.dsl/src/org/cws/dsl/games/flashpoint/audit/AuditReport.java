package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Wording;

/** Writes an audit for a terminal. */
public final class AuditReport {
    private static final int WIDEST_NAME = 40;

    private final Audit audit;
    private final List<String> lines = new ArrayList<>();

    private AuditReport(Audit audit) {
        this.audit = audit;
    }

    public static List<String> lines(Audit audit) {
        AuditReport report = new AuditReport(audit);
        Bitmap bitmap = audit.bitmap();
        report.add(
                "%s: %d x %d pixels in %,d %s",
                bitmap.file().getFileName(),
                bitmap.width(),
                bitmap.height(),
                audit.colours(),
                audit.colours() == 1 ? "colour" : "colours");
        if (audit.translucentPixels() > 0) {
            report.add("Not fully opaque, and counted by their colour: %,d", audit.translucentPixels());
        }
        report.addRows();
        report.addUnused();
        report.addStrays();
        return report.lines;
    }

    private void addRows() {
        List<Audit.Count<Row>> used = audit.rows().stream()
                .filter(count -> count.pixels() > 0 && count.of().getType() != RowType.SLOPE)
                .toList();
        int width = used.stream().mapToInt(count -> name(count.of()).length()).reduce("Name".length(), Math::max);
        String columns = "%-9s  %-" + Math.min(width, WIDEST_NAME) + "s  ";
        add("");
        add(columns + "%10s  %6s", "Type", "Name", "Pixels", "Share");
        used.forEach(count -> add(
                columns + "%,10d  %5.1f%%",
                count.of().getType().getLiteral(),
                name(count.of()),
                count.pixels(),
                share(count.pixels())));
    }

    private static String name(Row row) {
        return row.getLabel() + (Rows.isCatchAll(row) ? " (catch-all)" : "");
    }

    private void addUnused() {
        List<Row> unused = audit.unused();
        add("");
        add(unused.isEmpty() ? "Every row is used." : "Never used:");
        for (RowType type : RowType.values()) {
            List<String> names = unused.stream()
                    .filter(row -> row.getType() == type)
                    .map(AuditReport::name)
                    .toList();
            if (!names.isEmpty()) {
                add("  %s: %s", type.getLiteral(), String.join(", ", names));
            }
        }
    }

    private void addStrays() {
        add("");
        if (audit.strayPixels() == 0) {
            add("Every pixel has a row of its own colour.");
            return;
        }
        add(
                "Only a catch-all takes %,d of the pixels (%.1f%%). Blended pixels at the rim of a shape are normal;",
                audit.strayPixels(), share(audit.strayPixels()));
        add("a colour far commoner than the others may be a style without a row. The commonest:");
        for (Audit.Count<Rgb> stray : audit.strays()) {
            add("  %s  %-18s  %,10d%s", stray.of().hex(), stray.of(), stray.pixels(), nearest(stray.of()));
        }
        addPatches();
    }

    private void addPatches() {
        List<Patch> patches = audit.patches();
        add("");
        if (patches.isEmpty()) {
            add(
                    "None of them forms a solid patch: they are all blends, or lines less than %d pixels wide.",
                    SolidPixels.SIDE);
            return;
        }
        add(
                "%,d of them lie in %,d solid %s. Give each colour a row, or repaint it.",
                audit.patchPixels(), audit.patchCount(), audit.patchCount() == 1 ? "patch" : "patches");
        add(patches.size() < audit.patchCount() ? "The largest, and the largest of each colour:" : "Largest first:");
        add("  %2s  %-7s  %10s  %-12s  %s", "", "Colour", "Pixels", "At x, y", "Within");
        for (int i = 0; i < patches.size(); i++) {
            Patch patch = patches.get(i);
            add(
                    "  %2d  %s  %,10d  %-12s  %-24s%s",
                    i + 1,
                    patch.colour().hex(),
                    patch.pixels(),
                    patch.sample(),
                    patch.topLeft() + " to " + patch.bottomRight(),
                    nearest(patch.colour()));
        }
    }

    private String nearest(Rgb colour) {
        return audit.nearest(colour)
                .map(nearest -> "  nearest: " + Rows.title(nearest.row()) + ", off by " + nearest.distance())
                .orElse("");
    }

    private double share(long pixels) {
        return 100.0 * pixels / audit.pixels();
    }

    private void add(String format, Object... values) {
        lines.add(Wording.visible(String.format(Locale.ROOT, format, values)));
    }
}
