package org.cws.dsl.games.civilwar.events.files;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.model.Event;
import org.cws.dsl.games.civilwar.events.model.EventTable;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.values.Condition;
import org.cws.dsl.games.civilwar.events.values.Replacement;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Values;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Makes events of the sections of an EVENTS.DAT, and reports each line that the game would refuse. */
final class EventParser {
    private static final List<String> GENERAL_KEYS = List.of("banner", "chance");
    private static final List<String> EVENT_KEYS =
            List.of("when", "favors", "for", "listed", "if", "effect", "text", "outcome", "instead", "then", "redraw");
    private static final String IF = " if ";

    /** Reads one line into the values so far. */
    @FunctionalInterface
    private interface EntryReader {
        Values read(Values values, String key, Span value) throws InvalidValue;
    }

    private final SourceText text;
    private final SideNames sides;
    private final Diagnostics flaws = new Diagnostics();
    /** The name in a source of each name in the file. */
    private final Map<String, String> names = new HashMap<>();

    EventParser(SourceText text, SideNames sides) {
        this.text = text;
        this.sides = sides;
    }

    /** Nothing if a line could not be read, since a source would then say less than the file. */
    Optional<EventTable> parse(Diagnostics diagnostics) {
        List<FileSection> sections = withoutRepeats(FileSection.in(text, flaws));
        List<FileSection> events =
                sections.stream().filter(section -> !section.isGeneral()).toList();
        Names unused = new Names();
        events.forEach(event -> names.put(
                EventLine.lower(event.name()), unused.claim(titled(event.name().text()), "Event")));
        FileSection general = sections.stream()
                .filter(FileSection::isGeneral)
                .findFirst()
                .orElse(new FileSection(text.span(0, 0), List.of(), List.of()));
        EventTable table = new EventTable(
                general(general),
                List.copyOf(general.comments()),
                events.stream().map(this::event).toList(),
                true);
        List<Diagnostic> found = flaws.list();
        found.stream()
                .limit(Limits.SYNTAX_ERRORS)
                .map(Encodings::namingUnseenSpace)
                .forEach(diagnostics::add);
        if (!found.isEmpty()) {
            return Optional.empty();
        }
        sections.forEach(section -> section.entries().forEach(entry -> ThousandsMarks.check(entry, diagnostics)));
        return Optional.of(table);
    }

    private static String titled(String name) {
        return name.isEmpty() ? name : Ascii.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private List<FileSection> withoutRepeats(List<FileSection> sections) {
        Map<String, FileSection> firsts = new LinkedHashMap<>();
        for (FileSection section : sections) {
            FileSection first = firsts.putIfAbsent(EventLine.lower(section.name()), section);
            if (first != null) {
                refuse(LanguageCodes.REPEATED_NAME
                        .at(
                                section.name(),
                                "there is a second section "
                                        + Wording.quoted(section.name().text()))
                        .related(first.name(), "the first is here"));
            }
        }
        return List.copyOf(firsts.values());
    }

    private Values general(FileSection section) {
        List<String> missing = new ArrayList<>(GENERAL_KEYS);
        section.entries().forEach(entry -> missing.remove(EventLine.lower(entry.key())));
        if (!missing.isEmpty()) {
            refuse(LanguageCodes.MISSING_PROPERTY.at(
                    section.name(),
                    section.isGeneral()
                            ? "[events] lacks " + Wording.allOf(missing)
                            : text.path().getFileName() + " has no section [events], with its banner and chance"));
        }
        return entries(
                section,
                EventSchema.EVENTS,
                GENERAL_KEYS,
                (values, key, value) -> "banner".equals(key)
                        ? values.with(EventSchema.BANNER, sourced(value))
                        : EventValues.withChance(values, value));
    }

    private Event event(FileSection section) {
        Values values = entries(section, EventSchema.EVENT, EVENT_KEYS, this::with);
        return new Event(
                Sourced.of(names.get(EventLine.lower(section.name())), section.name()),
                sourced(section.name()),
                values,
                values.find(EventSchema.IF).map(Sourced::value).orElse(List.of()),
                section.entries().stream()
                        .filter(entry -> "text".equals(EventLine.lower(entry.key())))
                        .map(entry -> sourced(entry.value()))
                        .toList(),
                List.copyOf(section.comments()),
                true);
    }

    private Values entries(FileSection section, Section block, List<String> keys, EntryReader reader) {
        Values values = Values.empty(block, section.name());
        Map<String, Span> seen = new HashMap<>();
        for (EventLine entry : section.entries()) {
            String key = EventLine.lower(entry.key());
            Span first = seen.putIfAbsent(key, entry.key());
            if (!keys.contains(key)) {
                refuse(LanguageCodes.UNKNOWN_PROPERTY
                        .at(entry.key(), Wording.quoted(entry.key().text()) + " is not known in this section")
                        .pointer("known here: " + Wording.allOf(keys)));
            } else if (first != null && !"text".equals(key)) {
                refuse(LanguageCodes.REPEATED_PROPERTY
                        .at(entry.key(), key + " is given twice")
                        .related(first, "first given here"));
            } else {
                try {
                    values = reader.read(values, key, entry.value());
                } catch (InvalidValue invalid) {
                    flaws.add(invalid.diagnostic());
                }
            }
        }
        return values;
    }

    private Values with(Values values, String key, Span value) throws InvalidValue {
        return switch (key) {
            case "when" -> flagged(values, EventSchema.ANNOUNCEMENT, value, List.of("roll", "before"));
            case "listed" -> flagged(values, EventSchema.UNLISTED, value, List.of("yes", "no"));
            case "favors" -> values.with(EventSchema.FAVORS, side(value));
            case "for" -> values.with(EventSchema.FOR, side(value));
            case "if" -> values.with(EventSchema.IF, Sourced.of(EventValues.conditions(value), value));
            case "effect" -> EventValues.withEffect(values, value);
            case "outcome" -> values.with(EventSchema.OUTCOME, sourced(value));
            case "instead" -> withReplacement(values, value);
            case "then" -> value.length() == 0 ? values : values.with(EventSchema.THEN, reference(value));
            case "redraw" ->
                values.with(EventSchema.REDRAW, Sourced.of(choice(value, EventSchema.REDRAWS.choices()) + 1, value));
            default -> values;
        };
    }

    /** The second of the two words sets the flag. */
    private static Values flagged(Values values, Property<Boolean> flag, Span value, List<String> words)
            throws InvalidValue {
        return choice(value, words) == 0 ? values : values.with(flag, Sourced.of(true, value));
    }

    private static int choice(Span value, List<String> words) throws InvalidValue {
        return words.indexOf(EventValues.oneOf(value, "a value of this line", words, word -> word));
    }

    /** Where a scenario has dropped the usual names that the file still uses, its own check says so. */
    private Sourced<Integer> side(Span value) throws InvalidValue {
        return Sourced.of(
                sides.number(value.text())
                        .or(() -> SideNames.USUAL.number(value.text()))
                        .orElseThrow(() -> new InvalidValue(EventCodes.UNKNOWN_SIDE
                                .at(value, "there is no side named " + Wording.quoted(value.text()))
                                .pointer("known: 1 or " + Wording.quoted(sides.first()) + ", and 2 or "
                                        + Wording.quoted(sides.second()))
                                .note("the game does not start with a scenario that lacks the name")
                                .help("write 1 or 2, which suit every scenario"))),
                value);
    }

    private Values withReplacement(Values values, Span value) throws InvalidValue {
        int cut = EventLine.lower(value).indexOf(IF);
        if (cut < 0) {
            throw new InvalidValue(LanguageCodes.WRONG_VALUE
                    .at(value, "instead takes an event, the word 'if', and a condition")
                    .note(EventCodes.REFUSED));
        }
        Span name = EventLine.trimmed(EventLine.part(value, 0, cut));
        List<Sourced<Condition>> conditions =
                EventValues.conditions(EventLine.part(value, cut + IF.length(), value.length()));
        // Quotes can keep the space after 'if' with nothing behind it. The game takes that to hold always.
        List<Sourced<Condition>> stated =
                conditions.isEmpty() ? List.of(Sourced.of(Condition.ALWAYS, value)) : conditions;
        return name.length() == 0
                ? values
                : values.with(EventSchema.INSTEAD, Sourced.of(new Replacement(reference(name), stated), value));
    }

    private Sourced<String> reference(Span name) throws InvalidValue {
        String known = names.get(EventLine.lower(name));
        if (known == null) {
            throw new InvalidValue(LanguageCodes.UNKNOWN_NAME
                    .at(name, "there is no event named " + Wording.quoted(name.text()))
                    .note(EventCodes.REFUSED)
                    .suggesting(
                            EventLine.lower(name),
                            names.keySet().stream()
                                    .sorted()
                                    .limit(EventTable.MOST_EVENTS)
                                    .toList()));
        }
        return Sourced.of(known, name);
    }

    private static Sourced<String> sourced(Span span) {
        return Sourced.of(span.text(), span);
    }

    private void refuse(Diagnostic flaw) {
        flaws.add(flaw.note(EventCodes.REFUSED));
    }
}
