package org.cws.dsl.tools.preview;

import com.google.common.collect.Sets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.GroupHandle;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Point;

/**
 * What is selected on a page: one mark, or any number of those that form groups. A group outlasts edits.
 *
 * @param names those of the group's handles
 */
public record Selection(Optional<Mark> single, Set<String> names) {
    public static final Selection NONE = new Selection(Optional.empty(), Set.of());

    public static Selection of(Mark mark) {
        return nameOf(mark)
                .map(name -> group(Set.of(name)))
                .orElseGet(() -> new Selection(Optional.of(mark), Set.of()));
    }

    private static Selection group(Set<String> names) {
        return new Selection(Optional.empty(), Set.copyOf(names));
    }

    /** With a mark added, or taken out if it is in. One that forms no groups changes nothing. */
    public Selection toggling(Mark mark) {
        return nameOf(mark)
                .map(name -> group(Sets.symmetricDifference(names, Set.of(name))))
                .orElse(this);
    }

    /** With all added that lies in a box of the sheet. */
    public Selection plus(ArrangedPage sheet, Box box) {
        Set<String> more = new HashSet<>(names);
        all(sheet).forEach(hit -> handleOf(hit.mark())
                .filter(handle -> box.contains(hit.placed().toSheet(handle.at())))
                .ifPresent(handle -> more.add(handle.name())));
        return group(more);
    }

    /** Where it is on a sheet. Of several marks with one name, the foremost counts. */
    public List<ArrangedPage.Hit> on(ArrangedPage sheet) {
        if (single.isPresent()) {
            return all(sheet).filter(hit -> hit.mark() == single.get()).toList();
        }
        Map<String, ArrangedPage.Hit> found = new LinkedHashMap<>();
        all(sheet).forEach(hit -> nameOf(hit.mark()).filter(names::contains).ifPresent(name -> found.put(name, hit)));
        return List.copyOf(found.values());
    }

    /** What a drag of a mark moves: all that is selected, if the mark is one of several. */
    public Optional<Handle> dragging(Mark mark) {
        return oneOfSeveral(mark).map(handle -> handle.with(names)).or(mark::handle);
    }

    /** The menu of all that is selected, if the point is on one of several, and else that of what is there. */
    public List<MenuEntry> menuAt(ArrangedPage sheet, Point point) {
        return sheet.hit(point)
                .flatMap(hit -> oneOfSeveral(hit.mark()))
                .map(handle -> handle.menuOf(names))
                .orElseGet(() -> sheet.menuAt(point));
    }

    public boolean holds(Mark mark) {
        return nameOf(mark).filter(names::contains).isPresent();
    }

    private Optional<GroupHandle> oneOfSeveral(Mark mark) {
        return handleOf(mark).filter(any -> names.size() > 1 && holds(mark));
    }

    private static Stream<ArrangedPage.Hit> all(ArrangedPage sheet) {
        return sheet.pictures().stream().flatMap(placed -> Stream.concat(
                        placed.picture().marks().stream(),
                        placed.picture().scene().stream().flatMap(scene -> scene.marksSoFar().stream()))
                .map(mark -> new ArrangedPage.Hit(placed, mark)));
    }

    private static Optional<GroupHandle> handleOf(Mark mark) {
        return mark.handle().filter(GroupHandle.class::isInstance).map(GroupHandle.class::cast);
    }

    private static Optional<String> nameOf(Mark mark) {
        return handleOf(mark).map(GroupHandle::name);
    }
}
