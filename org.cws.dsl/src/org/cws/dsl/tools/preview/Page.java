package org.cws.dsl.tools.preview;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.draw.GroupHandle;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.Formats;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Member;

/**
 * All that the preview of one declaration shows.
 *
 * @param kind its keyword, such as "scenario"
 * @param title its label, or else its name
 * @param description its documentation comment, or nothing
 * @param problems its errors and warnings
 */
public record Page(
        String kind, String name, String title, String description, List<Panel> panels, List<Diagnostic> problems) {
    /** What a reader should know before trusting the figures, or nothing. */
    public String caution() {
        return problems.stream().anyMatch(Diagnostic::isError)
                ? "This " + noun() + " has errors, so its figures may be wrong."
                : "";
    }

    private String noun() {
        return Formats.LANGUAGE.source().member(kind).map(Member::noun).orElse(kind);
    }

    /** The page for those who will play: it also lists the crashes that the author has allowed. */
    public Page naming(List<Diagnostic> allowedCrashes) {
        Stream<Diagnostic> named = allowedCrashes.stream().map(crash -> crash.code()
                .at(crash.span(), "allowed by the author: " + crash.message())
                .as(Severity.WARNING));
        return new Page(
                kind,
                name,
                title,
                description,
                panels,
                Stream.concat(named, problems.stream())
                        .sorted(Comparator.comparing(Diagnostic::severity))
                        .toList());
    }

    /** Whether anything on it can be dragged or has a menu. */
    public boolean hasGestures() {
        return panels.stream()
                .flatMap(panel -> panel.picture().marks().stream())
                .anyMatch(mark -> mark.handle().isPresent() || mark.menu().isPresent());
    }

    /** Whether it has a map with marks that can be selected and placed together. */
    public boolean hasGroups() {
        return panels.stream()
                .flatMap(panel -> panel.picture().marks().stream())
                .anyMatch(mark -> mark.handle().orElse(null) instanceof GroupHandle);
    }

    /** The title of the switch that shows its panels' alternatives, if they have any. */
    public Optional<String> switchTitle() {
        return panels.stream()
                .flatMap(panel -> panel.alternative().stream())
                .map(Panel.Alternative::title)
                .findFirst();
    }

    /** The page with that switch on. */
    public Page switched() {
        List<Panel> others = panels.stream()
                .map(panel ->
                        panel.alternative().map(other -> other.panel().get()).orElse(panel))
                .toList();
        return new Page(kind, name, title, description, others, problems);
    }

    /** The page with more panels before its own. */
    Page after(List<Panel> first) {
        return new Page(kind, name, title, description, MoreLists.concat(first, panels), problems);
    }
}
