package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Point;
import org.cws.dsl.edit.Change;
import org.cws.dsl.edit.EditableDeclaration;
import org.cws.dsl.games.Formats;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tools.preview.LivePreview;

/** Makes gestures on the map of the last declaration in a text, which stands among the examples. */
final class Designer {
    private static final String USES = Shown.SUMTER + "use \"civil-war/map.cws\"\n";

    private final Workspace workspace = new Workspace(Formats.LANGUAGE);
    private final LivePreview preview = new LivePreview(workspace);
    private final Point origin;
    private final double scale;
    private final String uses;
    private String text;
    private LivePreview.State state;

    Designer(String declaration) {
        show(USES + "scenario V extends Sumter {}");
        scale = city("Atlanta").distance(city("Columbia")) / Math.hypot(85, 10);
        origin = city("Atlanta").plus(-265 * scale, -290 * scale);
        uses = declaration.contains("\r\n") ? USES.replace("\n", "\r\n") : USES;
        show(uses + declaration);
    }

    /** A variant of Sumter with some lines in its body. */
    static Designer of(String body) {
        return new Designer("scenario V extends Sumter {\n" + body.indent(4) + "}");
    }

    private void show(String next) {
        text = next;
        workspace.edit(Shown.FILE, text);
        state = preview.at(Shown.FILE, text.length());
        assertTrue(state.current(), text);
    }

    String text() {
        return text.substring(uses.length());
    }

    /** The lines between the declaration's braces. */
    String body() {
        List<String> lines = text().lines().toList();
        return String.join("\n", lines.subList(1, lines.size() - 1)).indent(-4);
    }

    EditableDeclaration target() {
        return state.target().orElseThrow();
    }

    /** Lays a picture under the map, and returns the view's notice. */
    String trace(Path picture) {
        preview.trace(source -> Optional.of(picture));
        show(text);
        return state.notice();
    }

    Shown shown() {
        return new Shown(state.page().orElseThrow());
    }

    List<String> problems() {
        return state.page().orElseThrow().problems().stream()
                .map(problem -> problem.code().id())
                .toList();
    }

    /** Insists on a text without problems, whose body is as given. */
    void wrote(String body) {
        assertEquals(body, body());
        assertEquals(List.of(), problems());
    }

    Point at(int x, int y) {
        return origin.plus(x * scale, y * scale);
    }

    Point city(String label) {
        return shown().mark(label + " (city").handle().orElseThrow().at();
    }

    /** A place on the tag whose tip begins so. */
    Point tag(String tipStart) {
        return shown().marks().stream()
                .filter(mark -> mark.tip().startsWith(tipStart))
                .flatMap(mark -> mark.handle().stream())
                .findFirst()
                .orElseThrow()
                .at()
                .plus(6, 7);
    }

    Picture map() {
        return state.page().orElseThrow().panels().get(0).picture();
    }

    Designer drag(Point from, Point to) {
        Handle handle = map().markAt(from).flatMap(Mark::handle).orElseThrow();
        handle.dropAt(handle.at().plus(to.x() - from.x(), to.y() - from.y()), to)
                .change()
                .ifPresent(this::make);
        return this;
    }

    List<MenuEntry> menu(Point point) {
        return map().menuAt(point).orElseThrow();
    }

    /** The entry that some beginnings of titles lead to, with > between them. */
    MenuEntry entry(Point point, String path) {
        MenuEntry found = new MenuEntry.Submenu("", menu(point));
        for (String title : path.split(" > ")) {
            List<MenuEntry> entries = ((MenuEntry.Submenu) found).entries();
            found = entries.stream()
                    .filter(entry -> entry.title().equals(title))
                    .findFirst()
                    .or(() -> entries.stream()
                            .filter(entry -> entry.title().startsWith(title))
                            .findFirst())
                    .orElseThrow(() -> new AssertionError("no " + title + " among "
                            + entries.stream().map(MenuEntry::title).toList()));
        }
        return found;
    }

    Designer choose(Point point, String path) {
        MenuEntry entry = entry(point, path);
        return make(entry instanceof MenuEntry.Ticked ticked ? ticked.change() : ((MenuEntry.Command) entry).change());
    }

    Designer choose(String city, String path) {
        return choose(city(city), path);
    }

    Designer answer(Point point, String path, String answer) {
        MenuEntry.Question question = (MenuEntry.Question) entry(point, path);
        assertEquals(Optional.empty(), question.objection().apply(answer));
        return make(question.change().apply(answer));
    }

    Designer make(Change change) {
        List<TextEdit> edits = state.target().orElseThrow().editsFor(change);
        edits.forEach(edit -> assertEquals(Shown.FILE, edit.span().path()));
        show(TextEdit.apply(text, edits));
        return this;
    }
}
