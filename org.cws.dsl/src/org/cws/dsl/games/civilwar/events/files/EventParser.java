package org.cws.dsl.games.civilwar.events.files;

import com.google.common.base.Ascii;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.function.FailableBiConsumer;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.events.odds.EventLists;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.EventCodes;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals;
import org.cws.dsl.games.civilwar.model.Condition;
import org.cws.dsl.games.civilwar.model.Event;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.io.DosText;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.eclipse.emf.ecore.EReference;

/** Makes events of the sections of an EVENTS.DAT, and reports each line that the game would refuse. */
public final class EventParser {
    private static final List<String> GENERAL_KEYS = List.of("banner", "chance");
    private static final List<String> EVENT_KEYS =
            List.of("when", "favors", "for", "listed", "if", "effect", "text", "outcome", "instead", "then", "redraw");
    private static final String IF = " if ";
    private static final String END_OF_FILE = "\u001A";

    private final SourceText text;
    private final SideNames sides;
    private final Diagnostics flaws = new Diagnostics();
    /** By their names in the file, in lower case. */
    private final Map<String, Event> byName = new HashMap<>();

    public EventParser(SourceText text, SideNames sides) {
        this.text = text;
        this.sides = sides;
    }

    /** The events of a file, if their odds can be worked out. */
    public static Optional<EventTable> playable(byte[] file, SideNames sides) {
        SourceText text = textOf(Span.NOWHERE.path(), DosText.decode(file, Optional.empty()));
        return new EventParser(text, sides).parse(new Diagnostics()).filter(EventLists::arePlayable);
    }

    public static SourceText textOf(Path file, DecodedText decoded) {
        String content = Names.normalized(decoded.text());
        return new SourceText(
                file, content.endsWith(END_OF_FILE) ? content.substring(0, content.length() - 1) : content);
    }

    /** Nothing if a line could not be read, since a source would then say less than the file. */
    public Optional<EventTable> parse(Diagnostics diagnostics) {
        List<FileSection> sections = withoutRepeats(FileSection.in(text, flaws));
        List<FileSection> events =
                sections.stream().filter(section -> !section.isGeneral()).toList();
        EventTable table = CivilWarFactory.eINSTANCE.createEventTable();
        Names unused = new Names();
        for (FileSection section : events) {
            Event event = Origins.place(CivilWarFactory.eINSTANCE.createEvent(), section.name());
            event.setName(unused.claim(titled(section.name().text()), "Event"));
            event.setLabel(EventLine.lower(section.name()));
            table.getEvents().add(event);
            byName.put(event.getLabel(), event);
        }
        FileSection general = sections.stream()
                .filter(FileSection::isGeneral)
                .findFirst()
                .orElse(new FileSection(text.span(0, 0), List.of(), List.of()));
        readGeneral(table, general);
        events.forEach(section -> readEvent(byName.get(EventLine.lower(section.name())), section));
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
                                "the file has a second "
                                        + Wording.quoted("[" + section.name().text() + "]"))
                        .related(first.name(), "the first is here"));
            }
        }
        return List.copyOf(firsts.values());
    }

    private void readGeneral(EventTable table, FileSection section) {
        List<String> missing = new ArrayList<>(GENERAL_KEYS);
        section.entries().forEach(entry -> missing.remove(EventLine.lower(entry.key())));
        if (!missing.isEmpty()) {
            refuse(LanguageCodes.MISSING_PROPERTY.at(
                    section.name(),
                    section.isGeneral()
                            ? "[events] lacks " + Wording.allOf(missing)
                            : text.path().getFileName() + " has no section [events], with its banner and chance"));
        }
        Origins.place(table, section.name());
        section.comments().forEach(comment -> Origins.add(table, Literals.EVENT_TABLE__NOTES, comment));
        readEntries(section, GENERAL_KEYS, (key, value) -> {
            if ("banner".equals(key)) {
                EventSchema.BANNER.set(table, sourced(value));
            } else {
                EventValues.readChance(table, value);
            }
        });
    }

    private void readEvent(Event event, FileSection section) {
        section.comments().forEach(comment -> Origins.add(event, Literals.EVENT__NOTES, comment));
        readEntries(section, EVENT_KEYS, (key, value) -> readEntry(event, key, value));
    }

    private void readEntries(
            FileSection section, List<String> keys, FailableBiConsumer<String, Span, InvalidValue> reader) {
        Map<String, Span> seen = new HashMap<>();
        for (EventLine entry : section.entries()) {
            String key = EventLine.lower(entry.key());
            Span first = seen.putIfAbsent(key, entry.key());
            if (!keys.contains(key)) {
                refuse(LanguageCodes.UNKNOWN_PROPERTY
                        .at(entry.key(), Wording.quoted(entry.key().text()) + " is no word that the game knows here")
                        .pointer("known here: " + Wording.allOf(keys)));
            } else if (first != null && !"text".equals(key)) {
                refuse(LanguageCodes.REPEATED_PROPERTY
                        .at(entry.key(), key + " is given twice")
                        .related(first, "first given here"));
            } else {
                try {
                    reader.accept(key, entry.value());
                } catch (InvalidValue invalid) {
                    flaws.add(invalid.diagnostic());
                }
            }
        }
    }

    private void readEntry(Event event, String key, Span value) throws InvalidValue {
        switch (key) {
            case "when" -> EventSchema.ANNOUNCEMENT.set(event, flag(value, "roll", "before"));
            case "listed" -> EventSchema.UNLISTED.set(event, flag(value, "yes", "no"));
            case "favors" -> EventSchema.FAVORS.set(event, side(value));
            case "for" -> EventSchema.FOR.set(event, side(value));
            case "if" ->
                Origins.set(event, Literals.EVENT__CONDITIONS, Sourced.of(EventValues.conditions(value), value));
            case "effect" -> EventValues.readEffect(event, value);
            case "outcome" -> EventSchema.OUTCOME.set(event, sourced(value));
            case "instead" -> readInstead(event, value);
            case "then" -> link(event, Literals.EVENT__THEN, value);
            case "redraw" ->
                EventSchema.REDRAW.set(event, Sourced.of(choice(value, EventSchema.REDRAWS.choices()) + 1, value));
            default -> Origins.add(event, Literals.EVENT__TEXTS, sourced(value));
        }
    }

    private static Sourced<Boolean> flag(Span value, String off, String on) throws InvalidValue {
        return Sourced.of(choice(value, List.of(off, on)) == 1, value);
    }

    private static int choice(Span value, List<String> words) throws InvalidValue {
        return words.indexOf(EventValues.oneOf(value, "a word that this line can have", words, word -> word));
    }

    /** Where a scenario has dropped the usual names that the file still uses, its own check says so. */
    private Sourced<Integer> side(Span value) throws InvalidValue {
        return Sourced.of(
                sides.number(value.text())
                        .or(() -> SideNames.USUAL.number(value.text()))
                        .orElseThrow(() -> new InvalidValue(EventCodes.UNKNOWN_SIDE
                                .at(
                                        value,
                                        EventCodes.REFUSED + ": there is no side named " + Wording.quoted(value.text()))
                                .pointer("known: 1 or " + Wording.quoted(sides.first()) + ", and 2 or "
                                        + Wording.quoted(sides.second()))
                                .note("a name works only while every scenario has a side of that name")
                                .help("write 1 or 2, which suit every scenario"))),
                value);
    }

    private void readInstead(Event event, Span value) throws InvalidValue {
        int cut = EventLine.lower(value).indexOf(IF);
        if (cut < 0) {
            throw new InvalidValue(LanguageCodes.WRONG_VALUE.at(
                    value, EventCodes.REFUSED + ": 'instead' takes an event, the word 'if', and a condition"));
        }
        Span name = value.part(0, cut).trimmed();
        List<Condition> conditions = EventValues.conditions(value.part(cut + IF.length(), value.length()));
        link(event, Literals.EVENT__INSTEAD, name);
        if (event.getInstead() != null) {
            // Quotes can keep the space after 'if' with nothing behind it. The game takes that to hold always.
            List<Condition> stated = conditions.isEmpty()
                    ? List.of(Origins.place(Conditions.of(Subject.MONTH, Relation.AT_LEAST, BigDecimal.ONE), value))
                    : conditions;
            Origins.set(event, Literals.EVENT__INSTEAD_IF, Sourced.of(stated, value));
        }
    }

    /** An empty name leads to no event. */
    private void link(Event event, EReference reference, Span name) throws InvalidValue {
        if (name.length() == 0) {
            return;
        }
        Event other = byName.get(EventLine.lower(name));
        if (other == null) {
            throw new InvalidValue(LanguageCodes.UNKNOWN_NAME
                    .at(name, EventCodes.REFUSED + ": there is no event named " + Wording.quoted(name.text()))
                    .suggesting(
                            EventLine.lower(name),
                            byName.keySet().stream()
                                    .sorted()
                                    .limit(EventFile.MOST_EVENTS)
                                    .toList()));
        }
        Origins.set(event, reference, Sourced.of(other, name));
    }

    private static Sourced<String> sourced(Span span) {
        return Sourced.of(span.text(), span);
    }

    private void refuse(Diagnostic flaw) {
        flaws.add(new Diagnostic(
                flaw.code(), flaw.severity(), flaw.span(), EventCodes.REFUSED + ": " + flaw.message(), flaw.details()));
    }
}
