package org.cws.dsl.games.civilwar.events.files;

import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/**
 * A [name] in EVENTS.DAT, with the lines that belong to it.
 *
 * @param comments those within it, and those above it that follow a blank line
 */
record FileSection(Span name, List<EventLine> entries, List<Sourced<String>> comments) {
    /** The SHA-256 of the comment that opens the shipped file. It explains the file's own syntax, which is of no use in a source. */
    private static final String SHIPPED_KEY = "779afca579fdfbbfd49bec7f3885dd739bbcd2422d3bfc155dadfa50a26f58f5";

    boolean isGeneral() {
        return "events".equals(EventLine.lower(name));
    }

    /** Reports the lines that fit nowhere. */
    static List<FileSection> in(SourceText text, Diagnostics diagnostics) {
        List<FileSection> sections = new ArrayList<>();
        List<Sourced<String>> comments = new ArrayList<>();
        boolean adjoining = false;
        for (EventLine line : EventLine.of(text)) {
            Span whole = line.whole();
            switch (line.kind()) {
                case COMMENT -> (adjoining ? Iterables.getLast(sections).comments : comments).add(comment(whole));
                case HEADING -> {
                    sections.add(new FileSection(
                            nameIn(whole, diagnostics), new ArrayList<>(), new ArrayList<>(unlessShipped(comments))));
                    comments.clear();
                    adjoining = true;
                }
                case ENTRY -> {
                    if (sections.isEmpty()) {
                        diagnostics.add(misfit(whole, "a line stands ahead of the first [name]"));
                    } else {
                        Iterables.getLast(sections).entries.add(line);
                        Iterables.getLast(sections).comments.addAll(comments);
                        comments.clear();
                        adjoining = true;
                    }
                }
                case STRAY ->
                    diagnostics.add(misfit(whole, "a line has no '='").help("if it is a comment, begin it with ;"));
                default -> adjoining = false;
            }
        }
        if (!sections.isEmpty()) {
            Iterables.getLast(sections).comments.addAll(comments);
        }
        return sections;
    }

    private static Sourced<String> comment(Span line) {
        return Sourced.of(line.text().replaceFirst("^; ?", ""), line);
    }

    private static List<Sourced<String>> unlessShipped(List<Sourced<String>> comments) {
        String words = comments.stream().map(Sourced::value).collect(Collectors.joining("\n"));
        return SHIPPED_KEY.equals(Hashing.sha256()
                        .hashString(words, StandardCharsets.UTF_8)
                        .toString())
                ? List.of()
                : comments;
    }

    private static Span nameIn(Span heading, Diagnostics diagnostics) {
        boolean closed = heading.text().endsWith("]");
        if (!closed) {
            diagnostics.add(misfit(heading, "a line begins with '[' but does not end with ']'")
                    .help("end it with ], and give any comment a line of its own"));
        }
        int end = closed ? heading.length() - 1 : (heading.text() + "]").indexOf(']');
        return heading.part(1, end).trimmed();
    }

    private static Diagnostic misfit(Span line, String message) {
        return EventCodes.EVENT_LINE.at(line, EventCodes.REFUSED + ": " + message);
    }
}
