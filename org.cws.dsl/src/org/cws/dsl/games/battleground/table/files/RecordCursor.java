package org.cws.dsl.games.battleground.table.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Hands out the lines of a main.pdt that are not blank, and names the record that is missing when they run out. */
final class RecordCursor {
    private static final Pattern DOS_END_OF_FILE = Pattern.compile("(?<![\\x1A\\x00\\s])[\\x1A\\x00\\s]++\\z");

    private final SourceText text;
    private final List<RecordLine> lines;
    private final RecordMistakes mistakes = new RecordMistakes();
    /** The record of each line that was handed out. */
    private final List<String> records = new ArrayList<>();

    private final boolean indented;
    private final boolean padded;
    private final boolean tabbed;

    private int position;

    RecordCursor(Path file, String content) {
        text = new SourceText(file, DOS_END_OF_FILE.matcher(content).replaceFirst(""));
        lines = IntStream.rangeClosed(1, text.lineCount())
                .mapToObj(text::line)
                .map(RecordLine::of)
                .filter(line -> line.size() > 0)
                .limit(TableLimits.TABLE_LINES + 1)
                .toList();
        indented = mostly(words -> text.line(words.line()).start() < words.start());
        padded = mostly(words -> text.line(words.line()).end() > words.end());
        tabbed = mostly(words -> words.text().contains("\t"));
    }

    private boolean mostly(Predicate<Span> trait) {
        return lines.stream().map(RecordLine::span).filter(trait).count() > lines.size() / 2;
    }

    void requireWithinLimit() throws InvalidValue {
        if (lines.size() > TableLimits.TABLE_LINES) {
            throw new InvalidValue(LanguageCodes.TOO_LARGE
                    .at(
                            lines.get(TableLimits.TABLE_LINES).span(),
                            "the file has more than the limit of " + TableLimits.TABLE_LINES + " lines")
                    .note("the known tables have about 80"));
        }
    }

    SourceText text() {
        return text;
    }

    /** The line so many ahead of the next one, which stays unread. */
    Optional<RecordLine> peek(int ahead) {
        return position + ahead < lines.size() ? Optional.of(lines.get(position + ahead)) : Optional.empty();
    }

    /** Whether the line so many ahead consists of so many integers. */
    boolean hasNumbers(int ahead, int count) {
        return peek(ahead)
                .filter(line -> line.size() == count && line.items().stream().allMatch(RecordLine::isInteger))
                .isPresent();
    }

    RecordLine next(String record) throws InvalidValue {
        RecordLine line = upcoming(record);
        records.add(record);
        position++;
        return line;
    }

    /** The next line, which stays unread. */
    RecordLine upcoming(String record) throws InvalidValue {
        if (position < lines.size()) {
            return lines.get(position);
        } else if (lines.isEmpty()) {
            throw new InvalidValue(
                    PdtCodes.MISSING_RECORD.at(text.span(0, 0), "the file is empty, but line 1 should hold " + record));
        }
        Span last = lines.get(position - 1).span();
        throw new InvalidValue(PdtCodes.MISSING_RECORD
                .at(
                        last.after(),
                        "the file ends after line " + last.line() + ", but line " + (last.line() + 1) + " should hold "
                                + record)
                .help("it was probably cut short; take a whole copy"));
    }

    /** The numbers of the next line. If it does not hold them, that is noted, and stand-ins let the reading go on. */
    List<Sourced<Integer>> numbers(String record, int count) throws InvalidValue {
        return numbersOf(next(record), record, count);
    }

    /** As {@link #numbers}, of the line that was handed out last. */
    List<Sourced<Integer>> numbersOf(RecordLine line, String record, int count) {
        try {
            return line.numbers(record, count);
        } catch (InvalidValue mistake) {
            note(mistake.diagnostic(), line.size() == count);
            return Collections.nCopies(count, Sourced.standIn(1, line.span()));
        }
    }

    /** The numbers of a line on which the layout of later ones depends, so that no stand-in will do. */
    List<Sourced<Integer>> header(String record, int count) throws InvalidValue {
        return next(record).numbers(record, count);
    }

    /** Notes a mistake in the line that was handed out last. */
    void note(Diagnostic mistake, boolean rightLength) {
        mistakes.add(mistake, position, rightLength);
    }

    RecordMistakes mistakes() {
        return mistakes;
    }

    /** A line of text with its own spaces and tabs. Those that most lines of the file have are an editor's. */
    Sourced<String> freeText(RecordLine line) {
        Span words = line.span();
        Span whole = text.line(words.line());
        Span own = text.span((indented ? words : whole).start(), (padded || tabbed ? words : whole).end());
        return Sourced.of(tabbed ? own.text().replace('\t', ' ') : own.text(), own);
    }

    List<RecordLine> rest() {
        return lines.subList(position, lines.size());
    }

    /** Names each item of the lines that were handed out. */
    List<FieldCaption> captions() {
        List<FieldCaption> captions = new ArrayList<>();
        for (int line = 0; line < records.size(); line++) {
            List<Span> items = lines.get(line).items();
            for (int i = 0; i < items.size(); i++) {
                String item = items.size() == 1 ? "" : "item " + (i + 1) + " of " + items.size() + " in ";
                captions.add(new FieldCaption(items.get(i), item + records.get(line)));
            }
        }
        return captions;
    }
}
