package org.cws.dsl.games.flashpoint.audit;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.colour.PerceivedColour;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Wording;

/** Writes an audit for a terminal. */
public final class AuditReport {
    private static final int WIDEST_NAME = 40;
    private static final int LISTED = 10;
    private static final int CHANGES_LISTED = 20;
    private static final int STRAYS_LISTED = 3;
    private static final String SEE_ALL = "The page that -o writes has them all.";

    private final Audit audit;
    private final List<String> lines = new ArrayList<>();

    private AuditReport(Audit audit) {
        this.audit = audit;
    }

    public static List<String> lines(Audit audit, Optional<HexChanges> changes) {
        AuditReport report = new AuditReport(audit);
        report.say(audit.verdict());
        report.say(audit.summary());
        changes.ifPresent(report::addChanges);
        report.addFindings("To mend:", true);
        report.addPatches();
        report.addFindings("Worth a look:", false);
        report.addContents();
        report.addUnused();
        report.addStrays();
        return report.lines;
    }

    private void addChanges(HexChanges changes) {
        say("");
        say(changes.summary() + (changes.hexes().isEmpty() ? "" : " " + HexChanges.CAUTION));
        changes.hexes().stream().limit(CHANGES_LISTED).forEach(hex -> say("  " + hex.id() + ": " + hex.inWords()));
        addRest(changes.hexes().size() - CHANGES_LISTED);
    }

    private void addRest(int count) {
        if (count > 0) {
            add("  And %,d more. %s", count, SEE_ALL);
        }
    }

    private void addFindings(String heading, boolean faults) {
        Map<Finding.Kind, List<Finding>> byKind =
                Maps.filterKeys(audit.findingsByKind(), kind -> kind.isFault() == faults);
        if (!byKind.isEmpty()) {
            say("");
            say(heading);
        }
        byKind.forEach((kind, findings) -> {
            findings.stream().limit(LISTED).forEach(finding -> say("  " + finding.message()));
            addRest(findings.size() - LISTED);
            say("    " + kind.advice());
        });
    }

    private void addPatches() {
        List<Patch> patches = audit.patches();
        if (patches.isEmpty()) {
            return;
        }
        say("");
        add(
                "%,d pixels of unknown colour lie in %s. %s",
                audit.patchPixels(),
                Wording.count(audit.patchCount(), "solid patch", "solid patches"),
                patches.size() < audit.patchCount()
                        ? "The largest, and the largest of each colour:"
                        : "Largest first:");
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

    private void addContents() {
        List<MapContents.Line> contents = MapContents.of(audit.map());
        int width = contents.stream().mapToInt(line -> line.name().length()).reduce(1, Math::max);
        if (!contents.isEmpty()) {
            say("");
            say("What the map holds:");
        }
        contents.forEach(line -> add("  %-" + Math.min(width, WIDEST_NAME) + "s  %s", line.name(), line.amount()));
    }

    private void addUnused() {
        List<Row> unused = audit.counts().unused();
        say("");
        say(unused.isEmpty() ? "Every row is used." : "Never used:");
        for (RowType type : RowType.values()) {
            List<String> names = unused.stream()
                    .filter(row -> row.getType() == type)
                    .map(row -> row.getLabel())
                    .toList();
            if (!names.isEmpty()) {
                add("  %s: %s", type.getLiteral(), String.join(", ", names));
            }
        }
    }

    private void addStrays() {
        PixelCounts counts = audit.counts();
        if (counts.strayPixels() > audit.patchPixels()) {
            say("");
            say("Blended pixels at the rims of shapes and thin outlines have no row. That is normal. The commonest:");
            counts.strays().stream()
                    .filter(stray -> audit.patches().stream()
                            .noneMatch(patch -> patch.colour().equals(stray.of())))
                    .limit(STRAYS_LISTED)
                    .forEach(stray -> add("  %s  %,10d%s", stray.of().hex(), stray.pixels(), nearest(stray.of())));
        }
        if (counts.translucentPixels() > 0) {
            add("Pixels that are partly see-through, and counted by their colour: %,d", counts.translucentPixels());
        }
    }

    private String nearest(Rgb colour) {
        return audit.counts()
                .nearest(colour)
                .map(PixelCounts.Nearest::row)
                .map(row -> (looksLike(colour, row) ? "  nearly the colour of " : "  not close to any row; nearest is ")
                        + Rows.title(row))
                .orElse("");
    }

    private static boolean looksLike(Rgb colour, Row row) {
        return PerceivedColour.of(colour).distance(PerceivedColour.of(Rows.paint(row))) < PerceivedColour.NEAR;
    }

    private void add(String format, Object... values) {
        say(String.format(Locale.ROOT, format, values));
    }

    private void say(String line) {
        lines.add(Wording.visible(line));
    }
}
