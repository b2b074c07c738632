package org.cws.dsl.games.flashpoint.audit;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Point;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Wording;

/** What the scanner should make of a map values bitmap with a terrain set, and what is wrong with the map. */
public final class Audit {
    private final Scan scan;
    private final HexMap map;
    private final Supplier<PixelCounts> counts;
    private final List<Finding> findings = new ArrayList<>();

    public Audit(TerrainSet terrain, Pixels pixels) {
        this(terrain, pixels, Optional.empty());
    }

    /** It scans the pixels only if the earlier audit was of others, or of other colours. */
    public Audit(TerrainSet terrain, Pixels pixels, Optional<Audit> earlier) {
        List<Row> specific = Rows.of(terrain).stream().filter(Rows::isSpecific).toList();
        scan = earlier.map(audit -> audit.scan)
                .filter(known -> known.matched().pixels() == pixels
                        && known.matched().keys().equals(MatchedPixels.keysOf(specific)))
                .orElseGet(() -> new Scan(pixels, specific));
        map = new HexMap(terrain, specific, scan);
        counts = Suppliers.memoize(() -> new PixelCounts(terrain, specific, pixels));
        findings.addAll(GridFindings.of(map.grid(), fit()));
        patches().forEach(patch -> findings.add(findingOf(patch)));
        findings.addAll(GroundFindings.levels(map));
        if (fit().isClose()) {
            findings.addAll(LineFindings.of(map));
            findings.addAll(GroundFindings.leaks(map));
            findings.addAll(GroundFindings.unreachable(map));
            findings.addAll(GroundFindings.ties(map));
        }
        findings.sort(Comparator.comparing(Finding::kind));
    }

    private Finding findingOf(Patch patch) {
        Point at = new Point(patch.sample().x(), patch.sample().y());
        int hex = map.grid().hexNear(at);
        return new Finding(
                Finding.Kind.UNKNOWN_COLOUR,
                hex == HexGrid.NONE ? List.of() : List.of(map.grid().id(hex)),
                at,
                "No row has the colour " + patch.colour().hex() + ", of which a patch of "
                        + NumberLabels.whole(patch.pixels()) + " pixels lies "
                        + (hex == HexGrid.NONE
                                ? "at pixel " + patch.sample()
                                : "at hex " + map.grid().id(hex)) + ".");
    }

    public Pixels pixels() {
        return scan.matched().pixels();
    }

    public Bitmap bitmap() {
        return pixels().bitmap();
    }

    public HexMap map() {
        return map;
    }

    public GridFit fit() {
        return scan.fit();
    }

    public PixelCounts counts() {
        return counts.get();
    }

    /** By kind, the faults first. */
    public List<Finding> findings() {
        return Collections.unmodifiableList(findings);
    }

    Map<Finding.Kind, List<Finding>> findingsByKind() {
        return findings.stream().collect(Collectors.groupingBy(Finding::kind, TreeMap::new, Collectors.toList()));
    }

    /** A sentence or two on whether the map is ready for the scanner. */
    public String verdict() {
        long faults =
                findings.stream().filter(finding -> finding.kind().isFault()).count();
        long others = findings.size() - faults;
        String verdict = !fit().isClose()
                ? "The drawing does not lie on the scanner's grid. Mend that first."
                : faults == 0
                        ? "The map looks sound."
                        : "The map has " + Wording.count(faults, "thing") + " to mend before you scan it.";
        return others == 0
                ? verdict
                : verdict + " "
                        + Wording.count(
                                others,
                                faults == 0 ? "place is" : "other place is",
                                faults == 0 ? "places are" : "other places are")
                        + " worth a look, and may be as you meant.";
    }

    /** The size of the map, and how it lies on the grid. */
    String summary() {
        return bitmap().file().getFileName() + " holds " + map.grid().columns() + " x "
                + map.grid().rows()
                + " hexes in " + bitmap().width() + " x " + bitmap().height() + " pixels. "
                + GridFindings.remark(fit());
    }

    /** The largest of the patches that only catch-alls take, and the largest of each colour, largest first. */
    public List<Patch> patches() {
        return scan.solid().patches().largest();
    }

    /** How many patches there are, listed or not. */
    public int patchCount() {
        return scan.solid().patches().count();
    }

    /** The pixels in all of them. The other stray pixels are blends or thin lines. */
    public long patchPixels() {
        return scan.solid().count();
    }

    /** A PNG of the map in pale gray, with all patches in magenta, and the listed ones framed and numbered. */
    public byte[] marked(AuditSignature signature) {
        return MarkedBitmap.png(pixels(), scan.solid(), patches(), signature.text());
    }

    /** A web page that needs no other file. */
    public byte[] page(Optional<HexChanges> changes, AuditSignature signature) throws FileFailure {
        return AuditPage.html(this, changes, signature);
    }
}
