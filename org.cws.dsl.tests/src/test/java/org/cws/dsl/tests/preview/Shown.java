package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.Formats;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.tools.preview.Page;

/** The page of the last declaration in a text that stands among the examples. */
record Shown(Page page) {
    static final Path FILE = Checkout.EXAMPLES.resolve("test.cws");
    static final String SUMTER = "use \"civil-war/1861.cws\"\n";

    static Shown of(String text) {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        workspace.edit(FILE, text);
        return new Shown(
                new LivePreview(workspace).at(FILE, text.length()).page().orElseThrow());
    }

    static Shown variant(String body) {
        return of(SUMTER + "scenario Test extends Sumter { " + body + " }");
    }

    Panel panel(String title) {
        return page.panels().stream()
                .filter(panel -> panel.title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    List<Mark> marks() {
        return page.panels().stream()
                .flatMap(panel -> panel.picture().marks().stream())
                .toList();
    }

    List<String> tips() {
        return marks().stream().map(Mark::tip).filter(tip -> !tip.isEmpty()).toList();
    }

    /** The foremost mark whose tip begins so. */
    Mark mark(String tipStart) {
        return marks().stream()
                .filter(mark -> mark.tip().startsWith(tipStart))
                .reduce((back, front) -> front)
                .orElseThrow(() -> new AssertionError("no tip begins with '" + tipStart + "' among " + tips()));
    }

    static List<Text> texts(Picture picture) {
        return picture.marks().stream()
                .flatMap(mark -> mark.shapes().stream())
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .toList();
    }

    List<String> words(String panelTitle) {
        return texts(panel(panelTitle).picture()).stream().map(Text::text).toList();
    }

    /** Insists that no text covers another or leaves its picture. */
    void assertLegible() {
        for (Panel panel : page.panels()) {
            List<Text> texts = texts(panel.picture());
            Box frame = new Box(0, 0, panel.picture().width(), panel.picture().height()).grown(1);
            for (int i = 0; i < texts.size(); i++) {
                Text text = texts.get(i);
                assertTrue(frame.contains(text.box()), () -> text.text() + " leaves " + panel.title());
                for (Text other : texts.subList(0, i)) {
                    assertEquals(
                            0,
                            text.box().overlap(other.box()),
                            0.01,
                            () -> text.text() + " covers " + other.text() + " in " + panel.title());
                }
            }
        }
    }
}
