package org.cws.dsl.tools.draw;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;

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
                ? "This " + kind + " has errors: it generates no files, and its figures may be wrong."
                : "";
    }

    /** What can be dragged on it, in a sentence. */
    public Optional<String> dragHint() {
        return panels.stream()
                .flatMap(panel -> panel.picture().marks().stream())
                .flatMap(mark -> mark.handle().stream())
                .map(Handle::hint)
                .findFirst();
    }

    /** "map.cws:12". It leaves out the folder, which is not for the eyes of those who get the page. */
    public static String placeOf(Diagnostic problem) {
        return problem.span().path().getFileName() + ":" + problem.span().line();
    }
}
