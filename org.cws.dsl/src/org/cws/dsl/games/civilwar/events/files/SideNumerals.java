package org.cws.dsl.games.civilwar.events.files;

import java.util.List;
import java.util.Set;
import org.cws.dsl.io.DosText;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/** Frees an EVENTS.DAT from the sides' names, so that a scenario may rename them. */
public final class SideNumerals {

    private static final Set<String> SIDE_KEYS = Set.of("favors", "for");

    private SideNumerals() {}

    /** The file with 1 or 2 wherever it names one of these sides. Every other byte stays, an unknown side's too. */
    public static byte[] in(byte[] file, SideNames names) {
        // The code page has a character for each byte, so nothing is lost on the way.
        SourceText text = new SourceText(Span.NOWHERE.path(), new String(file, DosText.CODE_PAGE));
        List<TextEdit> edits = EventLine.of(text).stream()
                .filter(line -> line.kind() == EventLine.Kind.ENTRY && SIDE_KEYS.contains(EventLine.lower(line.key())))
                .map(EventLine::value)
                .flatMap(
                        side -> names.number(side.text()).map(number -> new TextEdit(side, number.toString())).stream())
                .toList();
        return TextEdit.apply(text.content(), edits).getBytes(DosText.CODE_PAGE);
    }
}
