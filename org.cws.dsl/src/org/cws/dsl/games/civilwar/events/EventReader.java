package org.cws.dsl.games.civilwar.events;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.civilwar.events.files.EventParser;
import org.cws.dsl.games.civilwar.events.files.SideNames;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.folder.SharedEvents;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.io.DosText;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.NotepadNames;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;

/** Finds and reads an EVENTS.DAT. */
public final class EventReader implements LegacyReader<EventTable> {

    @Override
    public String describe() {
        return "an " + EventFile.NAME;
    }

    /** A copy, such as "EVENTS (2).DAT", is read when it is named. */
    @Override
    public boolean accepts(Path file) {
        return NotepadNames.meantName(file).matches("EVENTS.*\\.DAT");
    }

    @Override
    public List<Path> filesIn(Path folder) throws FileFailure {
        return LegacyReader.super.filesIn(
                ScenarioFolders.at(folder).isPresent() ? GameFiles.locate(folder, ScenarioFolders.SCENARIOS) : folder);
    }

    @Override
    public Path gameOf(List<Path> files) throws FileFailure {
        Path file = files.get(0);
        return ScenarioFolders.holding(file).map(ScenarioFolders::game).orElse(file.getParent());
    }

    @Override
    public List<Path> pick(List<Path> folderEntries) {
        return folderEntries.stream()
                .filter(file -> EventFile.NAME.equals(NotepadNames.meantName(file)))
                .toList();
    }

    @Override
    public Optional<EventTable> read(List<Path> files, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure {
        Path file = files.get(0);
        SideNames names = SharedEvents.sideNames(file);
        return TextFiles.readLegacy(file, diagnostics).flatMap(bytes -> {
            DecodedText decoded = DosText.decode(bytes, encoding);
            SourceText text = EventParser.textOf(file, decoded);
            DosText.checkLetters(decoded, text, SavingCodes.UNICODE_FILE, diagnostics);
            unicode(decoded, text).ifPresent(diagnostics::add);
            return new EventParser(text, names).parse(diagnostics);
        });
    }

    private static Optional<Diagnostic> unicode(DecodedText decoded, SourceText text) {
        Path name = text.path().getFileName();
        if (decoded.isWide()) {
            return Optional.of(SavingCodes.UNICODE_FILE
                    .at(text.span(0, 0), "the game does not start, because " + name + " was saved as \"Unicode\"")
                    .as(Severity.ERROR)
                    .help("in Notepad's Save As dialog, pick ANSI")
                    .repair("converts the text"));
        }
        return Optional.of(SavingCodes.UNICODE_FILE
                        .at(
                                text.span(0, 0),
                                "early releases of the game do not start, because " + name
                                        + " begins with an unseen mark")
                        .note("some programs put it there when they save; later releases skip it")
                        .help("in Notepad's Save As dialog, pick ANSI")
                        .repair("leaves it out"))
                .filter(finding -> decoded.marked());
    }
}
