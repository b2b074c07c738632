package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the map offers to one who starts from nothing. */
class AnotherWarTest {
    @TempDir
    Path folder;

    @Test
    void roadsAreProposedBetweenNeighboursOnly() {
        Designer designer = new Designer("""
                map M {
                    city A at 100, 100 { owner union  income 5 }
                    city B at 150, 100 { owner union  income 5 }
                    city C at 200, 100 { owner union  income 5 }
                    city D at 150, 160 { owner union  income 5 }
                }""");
        Point ground = designer.at(300, 300);
        designer.choose(ground, "Propose Roads (3)");
        assertEquals(
                List.of("Road between A and B", "Road between B and C", "Road between B and D"),
                designer.shown().tips().stream()
                        .filter(tip -> tip.startsWith("Road"))
                        .toList());
        assertEquals(new MenuEntry.Remark("Propose Roads (none is missing)"), designer.entry(ground, "Propose"));
    }

    @Test
    void proposedRoadsLeaveAFullMapSound() {
        Designer designer = Designer.of("");
        designer.choose(designer.at(500, 420), "Propose Roads");
        assertTrue(designer.body().contains("add link"), designer.body());
        assertEquals(List.of(), designer.problems());
    }

    @Test
    void theBeginsMenuRunsFromBeforeTheStartToTheDeadline() {
        Designer designer = Designer.of("begins May 1756\nvictory { deadline March 1759 }");
        assertEquals(
                List.of("1754", "1755", "1756", "1757", "1758", "1759"),
                ((MenuEntry.Submenu) designer.entry(designer.at(500, 420), "Begins"))
                        .entries().stream().map(MenuEntry::title).toList());
    }

    @Test
    void aPictureLiesPaledInTheMiddleOfTheMapInItsOwnProportions() throws IOException {
        Path file = folder.resolve("black.png");
        ImageIO.write(new BufferedImage(400, 70, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        Designer designer = Designer.of("");
        assertEquals("", designer.trace(file));
        Scene scene = designer.map().scene().orElseThrow();
        assertEquals(
                List.of("ffffff", "ffffff", "999999", "ffffff", "ffffff"),
                Arrays.stream(scene.pixels(scene.extent(designer.map()), 1, 5))
                        .mapToObj(Integer::toHexString)
                        .toList());
    }

    @Test
    void whatIsNoPictureIsNamedAndTheMapStays() throws IOException {
        Designer designer = Designer.of("");
        assertEquals(
                "notes.png is no PNG, JPEG, GIF or BMP picture. Save it as one of these.",
                designer.trace(Files.writeString(folder.resolve("notes.png"), "Some words, and no picture.")));
        assertTrue(designer.trace(Files.writeString(folder.resolve("cut.gif"), "GIF89a and no more"))
                .contains("damaged"));
        assertTrue(designer.trace(folder.resolve("gone.png")).contains("gone.png"));
        assertEquals(Optional.empty(), designer.map().scene());
    }
}
