package org.cws.dsl.games.civilwar.events.rules;

import java.nio.charset.CharsetEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.events.schema.Effect;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Quoting;

/** Guarantees that the file can hold each text, and reports those that the game shows otherwise than meant. */
record MessageRules(EventTable table, Diagnostics diagnostics) {
    private static final int BOX = 59;
    private static final int CRASH = 64;
    private static final int BOTTOM_LINE = 80;
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)\\{(city|army|side)}");
    private static final Map<String, Effect> FILLED_BY = Map.of("{city}", Effect.RIOT, "{army}", Effect.REINFORCE);
    /** A line break, the end of a DOS file, and what makes a file count as binary. */
    private static final String BREAKING = "\r\n\u001A\0";

    void check() {
        EventSchema.BANNER.find(table).ifPresent(banner -> {
            checkCharacters(banner);
            checkLength(banner, BOTTOM_LINE);
        });
        for (Event event : table.getEvents()) {
            checkCharacters(Sourced.of(EventFile.savedName(event), Origins.of(event, Literals.EVENT__LABEL)));
            List<Sourced<String>> texts = Origins.each(event, Literals.EVENT__TEXTS);
            for (int index = 0; index < texts.size(); index++) {
                if (texts.get(index).known()) {
                    boolean follows = index == 0 && !event.getFollows().isEmpty();
                    checkMessage(event, texts.get(index), follows || !event.isAnnouncement() && !event.isRiot());
                }
            }
            EventSchema.OUTCOME
                    .find(event)
                    .filter(outcome -> !outcome.value().isEmpty())
                    .ifPresent(outcome -> checkOutcome(event, outcome));
        }
    }

    private void checkMessage(Event event, Sourced<String> text, boolean boxed) {

        checkCharacters(text);
        checkLength(text, boxed ? BOX : BOTTOM_LINE);
        PLACEHOLDER
                .matcher(text.value())
                .results()
                .map(MatchResult::group)
                .distinct()
                .forEach(word -> whyUnfilled(event, word)
                        .ifPresent(reason -> diagnostics.add(EventCodes.UNFILLED_PLACEHOLDER
                                .at(text.origin(), "the game has no name to put for " + word + " in this event's text")
                                .note(reason))));
    }

    private Optional<String> whyUnfilled(Event event, String word) {
        Effect effect = FILLED_BY.get(word);
        if (effect == null) {
            return Optional.of("it knows only {city} and {army}, in lower case");
        }
        // Both effects are carried out before either text is shown.
        boolean filled = Stream.concat(Stream.of(event, event.getThen()), event.getFollows().stream())
                .filter(Objects::nonNull)
                .anyMatch(other -> effect.isIn(other) || !Origins.isComplete(other));
        return Optional.of("only '" + effect.properties().get(0).keyword() + "' gives one")
                .filter(reason -> !filled);
    }

    private void checkCharacters(Sourced<String> text) {
        CharsetEncoder codePage = EventFile.CODE_PAGE.newEncoder();
        text.value()
                .codePoints()
                .mapToObj(Character::toString)
                .filter(character -> BREAKING.contains(character) || !codePage.canEncode(character))
                .findFirst()
                .ifPresent(character -> diagnostics.add(withPlainMarks(
                        EventCodes.EVENT_CHARACTER
                                .at(
                                        text.origin(),
                                        String.format(
                                                Locale.ROOT,
                                                "the game cannot show the character %s (%s) in an event",
                                                Wording.quoted(character),
                                                Objects.toString(Character.getName(character.codePointAt(0)), "unknown")
                                                        .toLowerCase(Locale.ROOT)))
                                .note("a text is one line, in the letters and signs of DOS"),
                        text)));
    }

    /** Most such characters are a word processor's quotes and dashes. */
    private static Diagnostic withPlainMarks(Diagnostic finding, Sourced<String> text) {
        String plain = text.value()
                .replaceAll("[\u2018\u2019]", "'")
                .replaceAll("[\u201C\u201D]", "\"")
                .replaceAll("[\u2013\u2014]", "-")
                .replace("\u2026", "...");
        boolean mends =
                !plain.equals(text.value()) && EventFile.CODE_PAGE.newEncoder().canEncode(plain);
        return mends && text.origin().text().equals(Quoting.quote(text.value()))
                ? finding.fix(new Fix("Use plain marks", text.origin(), Quoting.quote(plain)))
                : finding;
    }

    private void checkLength(Sourced<String> text, int most) {
        int length = text.value().length();
        if (length > most) {
            diagnostics.add(EventCodes.LONG_MESSAGE
                    .at(
                            text.origin(),
                            "an event's text has " + length + " characters, but the game's "
                                    + (most == BOX ? "message box" : "bottom line") + " shows only " + most)
                    .note(
                            most == BOX
                                    ? "later releases of the game cut off the rest"
                                            + (length < CRASH ? "" : ", and early ones crash")
                                    : "")
                    .errorIf(most == BOX && length >= CRASH)
                    .help("shorten it"));
        }
    }

    private void checkOutcome(Event event, Sourced<String> outcome) {
        checkMessage(event, outcome, true);
        boolean taken = !event.isUnlisted() || !event.getReplaces().isEmpty();
        boolean shown = taken && event.isRiot() && !event.isAnnouncement() && !event.isSilent();
        if (Origins.isComplete(event) && !shown) {
            diagnostics.add(EventCodes.IDLE_LINE
                    .at(outcome.origin(), "the game never shows the outcome of " + EventRules.title(event))
                    .note("only a riot with a text shows one, and not as an announcement or after another"
                            + " event's 'then'"));
        }
    }
}
