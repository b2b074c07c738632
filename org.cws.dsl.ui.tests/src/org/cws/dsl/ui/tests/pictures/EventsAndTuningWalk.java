package org.cws.dsl.ui.tests.pictures;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;

/** Follows events-and-tuning.md. */
final class EventsAndTuningWalk {
    private EventsAndTuningWalk() {}

    static void follow(Reader reader) throws Throwable {
        Editing forts = reader.newVariantOfExample("scenario Sumter", "DearForts");
        reader.write(forts, 0);
        Drawing.preview().take("tuning", reader.bold("Tuning"));

        Editing winter = reader.newVariantOfExample("events HomeFront", "HardWinter");
        reader.write(winter, 1);
        Ui.untilEquals(List.of("Frost"), () -> winter.marked(".warning"));
        winter.replace("event Frost", "event Frost" + reader.code(" before Partisans"));
        Ui.untilEquals(List.of(), () -> winter.marked(".warning"));
        winter.save();
        Drawing.preview().takeWide("events", "Each event's chance");

        forts.replace("use ", reader.code("use \"HardWinter.cws\"") + "\nuse ");
        forts.save();
        assertEquals(List.of(), forts.marked(".error"));
    }
}
