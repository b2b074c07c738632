package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Point;
import org.cws.dsl.games.Formats;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.text.SourceText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Any run of gestures leaves a text that is formatted, and wrong in nothing but what the designer chose. */
class RandomGesturesTest {
    private static final int GESTURES = Integer.getInteger("cws.gestures", 40);
    /** The mistakes that only a wrong edit can make. */
    private static final Set<String> SLIPS = Set.of(
            "syntax",
            "unknown-name",
            "nothing-to-remove",
            "repeated-name",
            "repeated-property",
            "missing-property",
            "two-armies",
            "odd-link",
            "too-many-links");

    /** Gestures that keep to a few cities meet what the earlier ones wrote. */
    private static final String BUSY =
            "(?s)(Wash|Manas|Harp|Front|Fredk|Balt|Rich|Norf|New\\d|Road.*(Manas|New\\d)|[^(]*( men,|fleet:)).*";

    @ParameterizedTest
    @ValueSource(strings = {"scenario V extends Sumter {\n}\n", "map M extends DividedStates {\n}\n", """
                scenario V extends Sumter {
                    map {
                        city Manassas, FrontRoyal, Baltimore { owner union  fort 1 }
                        city Manassas { links Richmond, Baltimore }
                        city Norfolk, Richmond { add link Kanawha }
                    }
                    union { remove army Lyon, Patterson }
                    rebel {
                        army Polk, Bragg at Richmond { supply 3 }
                        fleet { ships "WIW" }
                    }
                }
                """})
    void leaveASoundText(String start) {
        Random random = new Random(Long.getLong("cws.seed", 1));
        Designer designer = new Designer(start);
        for (int i = 0; i < GESTURES; i++) {
            String before = designer.text();
            String gesture = gesture(designer, random, "New" + i);
            String text = designer.text();
            String story = gesture + " made\n" + text + "of\n" + before;
            assertTrue(designer.problems().stream().noneMatch(SLIPS::contains), designer.problems() + story);
            assertEquals(
                    Optional.of(text),
                    SourceFormatter.format(Formats.PARSER.parse(new SourceText(Shown.FILE, text))),
                    story);
        }
    }

    private static String gesture(Designer designer, Random random, String newName) {
        List<Mark> marks = designer.shown().marks().stream()
                .filter(mark -> mark.menu().isPresent() && mark.tip().matches(BUSY))
                .toList();
        Point place = designer.at(380 + random.nextInt(100), 40 + random.nextInt(140));
        Mark mark = marks.get(random.nextInt(marks.size()));
        MenuEntry entry = new MenuEntry.Submenu(
                mark.tip(),
                random.nextInt(6) == 0
                        ? designer.menu(place)
                        : mark.menu().orElseThrow().apply(place));
        List<String> path = new ArrayList<>();
        while (entry instanceof MenuEntry.Submenu submenu && !submenu.entries().isEmpty()) {
            path.add(entry.title());
            entry = submenu.entries().get(random.nextInt(submenu.entries().size()));
        }
        if (entry instanceof MenuEntry.Command command) {
            designer.make(command.change());
        } else if (entry instanceof MenuEntry.Ticked ticked) {
            designer.make(ticked.change());
        } else if (entry instanceof MenuEntry.Question question
                && question.objection().apply(newName).isEmpty()) {
            designer.make(question.change().apply(newName));
        } else {
            mark.handle()
                    .flatMap(handle -> handle.dropAt(place, place).change())
                    .ifPresent(designer::make);
        }
        return path + " " + entry.title();
    }
}
