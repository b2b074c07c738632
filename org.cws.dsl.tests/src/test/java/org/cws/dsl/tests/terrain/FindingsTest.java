package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.draw.Point;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.games.flashpoint.audit.Finding;
import org.cws.dsl.games.flashpoint.audit.GridFit;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an audit finds wrong with drawn bitmaps, and what it leaves alone. */
class FindingsTest {
    private static final int COLUMNS = 14;
    private static final int ROWS = 10;

    private final DrawnBitmap map = new DrawnBitmap(COLUMNS, ROWS).network();

    @TempDir
    private Path folder;

    private Audit audit(DrawnBitmap bitmap) throws Exception {
        return auditOf(bitmap.write(folder.resolve("map.png")));
    }

    private static Audit auditOf(Path bitmap) throws Exception {
        return new Audit(
                Terrains.variant("").last(TerrainSet.class), Bitmap.open(bitmap).decode());
    }

    private static List<String> findings(Audit audit) {
        return audit.findings().stream()
                .map(finding -> finding.kind().word() + " " + finding.hexes())
                .toList();
    }

    private void assertFinds(String... expected) throws Exception {
        assertEquals(List.of(expected), findings(audit(map)));
    }

    private void erase(Point at, int reach) {
        map.fill(
                DrawnBitmap.LEVELS[0], new Rectangle((int) at.x() - reach, (int) at.y() - reach, 2 * reach, 2 * reach));
    }

    private static Point between(int one, int other) {
        return DrawnBitmap.centre(one).towards(DrawnBitmap.centre(other), 0.5);
    }

    @Test
    void aSoundMapHasNoFinding() throws Exception {
        map.level(1, 902, 903).ground(DrawnBitmap.URBAN, 902, 1002).ground(DrawnBitmap.LAKE, 1303);
        map.road(DrawnBitmap.ROAD, 707, 807, 908).stipple(DrawnBitmap.WOODS, new Rectangle(230, 10, 90, 70));
        assertFinds();
        assertEquals("The map looks sound.", audit(map).verdict());
    }

    @ParameterizedTest
    @CsvSource({"0,0", "3,0", "0,-3", "-7,12", "20,-15", "-28,2", "2.5,27"})
    void theOffsetIsFoundToHalfAPixel(double right, double down) throws Exception {
        GridFit fit =
                audit(new DrawnBitmap(COLUMNS, ROWS, right, down, 1).network()).fit();
        assertEquals(0, Math.hypot(fit.offsetX() - right, fit.offsetY() - down), 0.5);
        assertEquals(1, fit.scale());
    }

    @Test
    void aShiftedMapGetsOneFindingWithTheMetresToAdd() throws Exception {
        Audit audit = audit(new DrawnBitmap(COLUMNS, ROWS, 16, 8, 1).network());
        assertEquals(List.of("off-grid [101]"), findings(audit));
        assertEquals(125, audit.fit().metresX(), 3);
        assertEquals(-62.5, audit.fit().metresY(), 3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.75, 0.98, 1.01, 1.05, 1.17, 2})
    void aWrongScaleIsFound(double scale) throws Exception {
        Audit audit = audit(new DrawnBitmap(COLUMNS, ROWS, 0, 0, scale).network());
        assertEquals(scale, audit.fit().scale(), 0.004 * scale);
        assertEquals(List.of("wrong-scale [1410]"), findings(audit));
    }

    @Test
    void bareGroundOrOneStraightRoadIsTooLittleToTellBy() throws Exception {
        DrawnBitmap bare = new DrawnBitmap(COLUMNS, ROWS, 9, 0, 1).ground(DrawnBitmap.WOODS, 202, 505);
        assertEquals(GridFit.Outcome.TOO_LITTLE, audit(bare).fit().outcome());
        assertEquals(
                GridFit.Outcome.TOO_LITTLE,
                audit(bare.road(DrawnBitmap.ROAD, 701, 710)).fit().outcome());
    }

    @Test
    void theGridThatQgisDrawsOverBareElevationsTellsTheOffset() throws Exception {
        DrawnBitmap bare = new DrawnBitmap(COLUMNS, ROWS, -6, 4, 1);
        for (int column = 1; column <= COLUMNS; column++) {
            for (int id = 100 * column + 1; id <= 100 * column + ROWS; id++) {
                for (int corner = 0; corner < 3; corner++) {
                    bare.line(0, 1, DrawnBitmap.corner(id, corner), DrawnBitmap.corner(id, corner + 1));
                }
            }
        }
        GridFit fit = audit(bare).fit();
        assertEquals(0, Math.hypot(fit.offsetX() + 6, fit.offsetY() - 4), 0.5);
    }

    @Test
    void levelsThatArePaintedHexByHexTellTheOffset() throws Exception {
        GridFit fit = audit(new DrawnBitmap(COLUMNS, ROWS, 5, -9, 1)
                        .level(1, 202, 203, 303, 705, 806, 1208)
                        .ground(DrawnBitmap.WOODS, 203, 505, 506, 507, 705))
                .fit();
        assertEquals(0, Math.hypot(fit.offsetX() - 5, fit.offsetY() + 9), 0.5);
    }

    @Test
    void solidPaintHidesTheLevelAndTwoHalvesAreTied() throws Exception {
        map.fill(DrawnBitmap.WOODS, DrawnBitmap.hexAround(DrawnBitmap.centre(902)));
        map.fill(DrawnBitmap.WOODS, DrawnBitmap.hexAround(DrawnBitmap.centre(903)));
        Point centre = DrawnBitmap.centre(1302);
        map.fill(DrawnBitmap.LEVELS[1], new Rectangle((int) centre.x() - 34, (int) centre.y(), 68, 30));
        assertFinds("no-level [902, 903]", "level-tie [1302]");
    }

    @Test
    void aRoadThatMissesTheMiddleOfASideIsNoRoad() throws Exception {
        map.line(DrawnBitmap.ROAD, 7, DrawnBitmap.centre(902), between(902, 903).plus(14, 0), DrawnBitmap.centre(903));
        assertFinds("road-off-middle [902, 903]");
    }

    @Test
    void aRoadThroughACornerIsFoundOnce() throws Exception {
        map.line(DrawnBitmap.ROAD, 7, DrawnBitmap.centre(902), DrawnBitmap.corner(902, 1), DrawnBitmap.centre(903));
        assertEquals(
                List.of(Finding.Kind.ROAD_OFF_MIDDLE),
                audit(map).findings().stream().map(Finding::kind).toList());
    }

    @Test
    void aRoadBreaksOffOrLacksALink() throws Exception {
        erase(between(702, 703), 8);
        erase(between(708, 709), 30);
        assertFinds("road-break [702, 703]", "road-gap [708, 709]");
    }

    @Test
    void aStreamHasAHoleOrLacksASide() throws Exception {
        erase(between(305, 405), 14);
        map.line(DrawnBitmap.LEVELS[0], 5, DrawnBitmap.centre(1103), DrawnBitmap.centre(1203));
        assertFinds("stream-gap [305, 405]", "stream-gap [1103, 1203]");
    }

    @Test
    void waterAndTownsLeakButWoodsMaySpread() throws Exception {
        map.stipple(
                DrawnBitmap.LAKE, DrawnBitmap.hexAround(DrawnBitmap.centre(1302).plus(0, 9)));
        map.stipple(
                DrawnBitmap.URBAN, DrawnBitmap.hexAround(DrawnBitmap.centre(902).plus(0, -9)));
        map.stipple(
                DrawnBitmap.WOODS, DrawnBitmap.hexAround(DrawnBitmap.centre(509).plus(0, 9)));
        assertFinds("leak [901, 902]", "leak [1303, 1302]");
    }

    @Test
    void aPeakAndAnIslandAreOutOfReachUntilARoadLeadsThere() throws Exception {
        map.level(2, 502).ground(DrawnBitmap.LAKE, 902, 904, 802, 803, 1002, 1003);
        assertFinds("unreachable [502]", "unreachable [903]");
        map.road(DrawnBitmap.ROAD, 501, 502).road(DrawnBitmap.ROAD, 903, 904, 905);
        assertFinds();
    }

    @Test
    void aPatchOfUnknownColourNamesItsHex() throws Exception {
        map.fill(0xC11A7E, new Rectangle((int) DrawnBitmap.centre(902).x(), 90, 9, 9));
        assertFinds("unknown-colour [902]");
        map.fill(0xC11A7E, new Rectangle(0, 0, 50, 40));
        assertEquals(
                "No row has the colour #C11A7E, of which a patch of 2,000 pixels lies at hex 101.",
                audit(map).findings().get(0).message());
    }

    @Test
    void thePublishedMapHasNoFaultAndItsRoadsEndAtTheBorder() throws Exception {
        Audit audit = auditOf(Checkout.outsideData("terrain/Nordheim.png"));
        assertEquals(
                List.of(
                        "road-gap [3510, 3609]",
                        "road-gap [4113, 4212]",
                        "road-gap [4915, 4916]",
                        "unreachable [3301]"),
                findings(audit).stream()
                        .filter(finding -> !finding.startsWith("level-tie"))
                        .toList());
        assertEquals(0, Math.hypot(audit.fit().offsetX(), audit.fit().offsetY()), 1);
    }
}
