package org.cws.dsl.games.civilwar.events.schema;

import com.google.common.base.Ascii;
import java.nio.charset.Charset;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.io.DosText;

/** The name and the limits of the game's file of events, and what it calls each event. */
public final class EventFile {
    public static final String NAME = "EVENTS.DAT";
    public static final Charset CODE_PAGE = DosText.CODE_PAGE;

    public static final int MOST_EVENTS = 40;
    public static final int MOST_CONDITIONS = 120;
    public static final int MOST_FACTORS = 6;

    private EventFile() {}

    /** What the file and saved games call an event. */
    public static String savedName(Event event) {
        return Ascii.toLowerCase(event.getLabel() == null ? event.getName() : event.getLabel());
    }
}
