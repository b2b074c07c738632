package org.cws.dsl.games.civilwar.folder;

import com.google.common.collect.Iterables;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.layout.GameText;
import org.cws.dsl.games.civilwar.scenario.layout.ValueStream;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.io.DosText;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.spi.TargetGame;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/** What SCENARIOS.LST holds: a folder and a title for each scenario, in the order of the game's menu. */
public record ScenarioList(SourceText text, List<Listing> listings) {
    public static final String FILE_NAME = "SCENARIOS.LST";
    public static final int CAPACITY = 9;

    /** One scenario in the list. */
    public record Listing(Sourced<String> folder, Sourced<String> title) {
        Span span() {
            return folder.origin().through(title.origin());
        }
    }

    public static boolean isList(Path file) {
        return FILE_NAME.equalsIgnoreCase(String.valueOf(file.getFileName()));
    }

    /** The list as its author meant it; nothing, after an error, if its values do not pair up. */
    public static Optional<ScenarioList> read(Path file, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure {
        return TextFiles.readLegacy(file, diagnostics).flatMap(bytes -> {
            Diagnostics flaws = new Diagnostics();
            SourceText text = GameText.decode(file, bytes, encoding, flaws);
            // The game would take a byte order mark as part of the first folder's name.
            boolean marked = DecodedText.decode(bytes, DosText.CODE_PAGE).marked();
            flaws.list().stream()
                    .filter(flaw -> flaw.code() != ScenarioCodes.LF_LINE_ENDS)
                    .map(flaw -> marked && flaw.span().start() == 0 ? flaw.as(Severity.ERROR) : flaw)
                    .forEach(diagnostics::add);
            return parse(text, diagnostics);
        });
    }

    /** The list with a character for each byte, for changing one line and no other. It fails on a list with errors. */
    public static ScenarioList forEditing(Path file) throws FileFailure {
        Diagnostics flaws = new Diagnostics();
        read(file, Optional.empty(), flaws);
        Optional<ScenarioList> list =
                flaws.hasErrors() ? Optional.empty() : GameFiles.read(file).flatMap(bytes -> parse(file, bytes, flaws));
        return list.orElseThrow(() -> new FileFailure("line "
                + Diagnostic.firstError(flaws.list())
                        .map(flaw -> flaw.span().line() + " of " + file + " is at fault: " + flaw.message())
                        .orElse("1 of " + file + " has changed meanwhile")
                + "; nothing is installed until that is mended, and 'cws check' on the game's folder says more"));
    }

    /** The game's list with the lines of its mods undone; nothing if that is the original, or if one cannot be read. */
    public static Optional<OutputFile> withoutMods(TargetGame game) throws FileFailure {
        Path file = Path.of(ScenarioFolders.LIST);
        Optional<ScenarioList> original =
                game.originals().read(ScenarioFolders.LIST).flatMap(bytes -> parse(file, bytes, new Diagnostics()));
        Optional<ScenarioList> present =
                game.read(ScenarioFolders.LIST).flatMap(bytes -> parse(file, bytes, new Diagnostics()));
        if (original.isEmpty() || present.isEmpty()) {
            return Optional.empty();
        }
        OutputFile undone = present.get().undoing(original.get(), folder -> game.added()
                .test(ScenarioFolders.SCENARIOS + "/" + folder + "/" + GameFile.INI.standardName()));
        return parse(file, undone.bytes(), new Diagnostics())
                .filter(left -> !left.listings().isEmpty()
                        && !left.lines().equals(original.get().lines()))
                .map(left -> undone);
    }

    /** A mod's line goes, or turns back into the line that it took the place of. */
    private OutputFile undoing(ScenarioList original, Predicate<String> isMod) {
        List<TextEdit> edits = new ArrayList<>();
        boolean followsOne = false;
        for (int index = 0; index < listings.size(); index++) {
            Listing listing = listings.get(index);
            Optional<Listing> before = original.find(listing.folder().value());
            if (!isMod.test(listing.folder().value())) {
                followsOne = true;
            } else if (before.isPresent()) {
                edits.add(new TextEdit(listing.span(), before.get().span().text()));
                followsOne = true;
            } else if (followsOne) {
                edits.add(new TextEdit(listings.get(index - 1).span().after().through(listing.span()), ""));
            } else {
                int end = index + 1 < listings.size()
                        ? listings.get(index + 1).span().start()
                        : listing.span().end();
                edits.add(new TextEdit(text.span(listing.span().start(), end), ""));
            }
        }
        return file(TextEdit.apply(text.content(), edits));
    }

    private List<String> lines() {
        return listings.stream()
                .map(listing -> line(listing.folder().value(), listing.title().value()))
                .toList();
    }

    /** One line, as the game's own list has them. */
    public static String line(String folder, String title) {
        return "\"" + folder + "\", \"" + title + "\"";
    }

    public static OutputFile file(String content) {
        return OutputFile.text(ScenarioFolders.LIST, content, DosText.CODE_PAGE);
    }

    /** Those that the game reads. */
    public List<Listing> played() {
        return listings.subList(0, Math.min(listings.size(), CAPACITY));
    }

    public Optional<Listing> find(String folder) {
        return listings.stream()
                .filter(listing -> listing.folder().value().equalsIgnoreCase(folder))
                .findFirst();
    }

    /** The file with a scenario in the place that it has already, or else at the end. */
    public OutputFile with(String folder, String title) {
        String line = line(folder, title);
        TextEdit edit = find(folder)
                .map(known -> new TextEdit(known.span(), line))
                .orElseGet(() -> listings.isEmpty()
                        ? new TextEdit(text.span(0, text.content().length()), line + text.lineEnd())
                        : new TextEdit(Iterables.getLast(listings).span().after(), text.lineEnd() + line));
        return file(TextEdit.apply(text.content(), List.of(edit)));
    }

    private static Optional<ScenarioList> parse(Path file, byte[] bytes, Diagnostics diagnostics) {
        return parse(new SourceText(file, new String(bytes, DosText.CODE_PAGE)), diagnostics);
    }

    private static Optional<ScenarioList> parse(SourceText text, Diagnostics diagnostics) {
        return ValueStream.read(text, in -> listings(in, text), diagnostics)
                .map(listings -> new ScenarioList(text, listings));
    }

    public static List<Listing> listings(ValueStream in, SourceText text) throws InvalidValue {
        List<Listing> listings = new ArrayList<>();
        while (in.rest().length() > 0) {
            in.begin("scenario " + (listings.size() + 1));
            listings.add(new Listing(in.text("the folder"), in.text("the title")));
        }
        // Unlike the other files, this one is read to its end, so a blank line counts there too.
        int next = in.last().after().line() + 1;
        if (!listings.isEmpty()
                && listings.size() < CAPACITY
                && next < text.lineCount()
                && text.line(next).text().isBlank()) {
            in.report(ScenarioCodes.STRAY_SEPARATOR
                    .at(text.line(next), "a blank line in " + FILE_NAME + " stops the game")
                    .note("it takes the line for one more scenario, and finds no title")
                    .repair("leaves it out"));
        }
        return listings;
    }
}
