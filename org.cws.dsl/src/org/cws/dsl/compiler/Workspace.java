package org.cws.dsl.compiler;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Limits;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;

/** The sources in use, each parsed once. An editor's unsaved text takes the place of its file. Safe for several threads. */
public final class Workspace {
    private final Language language;
    private final Map<Path, ParsedSource> saved;
    private final Map<Path, ParsedSource> unsaved;

    public Workspace(Language language) {
        this(language, new ConcurrentHashMap<>(), Map.of());
    }

    private Workspace(Language language, Map<Path, ParsedSource> saved, Map<Path, ParsedSource> unsaved) {
        this.language = language;
        this.saved = saved;
        this.unsaved = new ConcurrentHashMap<>(unsaved);
    }

    public Language language() {
        return language;
    }

    /** The same files with the unsaved texts as they are now. Later edits to one of the two leave the other alone. */
    public Workspace draft() {
        return new Workspace(language, saved, unsaved);
    }

    /** The one spelling of a path under which a source is known. */
    public static Path key(Path path) {
        return path.toAbsolutePath().normalize();
    }

    public ParsedSource load(Path path) throws FileFailure {
        Path key = key(path);
        ParsedSource source = unsaved.getOrDefault(key, saved.get(key));
        if (source == null) {
            source = read(key);
            saved.put(key, source);
        }
        return source;
    }

    /** Lets a text stand for a file, which need not exist. */
    public ParsedSource edit(Path path, String text) {
        Path key = key(path);
        ParsedSource source = unsaved.get(key);
        if (source == null || !source.text().content().equals(text)) {
            SourceText edited = new SourceText(key, text);
            source = text.length() > Limits.SOURCE_BYTES
                    ? language.parser()
                            .unreadable(edited, List.of(TextFiles.tooLarge(edited.span(0, 0), Limits.SOURCE_BYTES)))
                    : parse(edited, Encodings.checkEdited(edited));
            unsaved.put(key, source);
        }
        return source;
    }

    /** Lets a source that was read elsewhere stand for its file. */
    public void edit(ParsedSource source) {
        unsaved.put(source.path(), source);
    }

    /** Goes back from an edited text to the file. */
    public void close(Path path) {
        unsaved.remove(key(path));
        changed(path);
    }

    /** Reads a file anew when it is next needed. */
    public void changed(Path path) {
        saved.remove(key(path));
    }

    /** The files that it has read and remembers. */
    public Set<Path> remembered() {
        return Set.copyOf(saved.keySet());
    }

    public boolean exists(Path path) {
        return unsaved.containsKey(path) || saved.containsKey(path) || Files.isRegularFile(path);
    }

    /** The text in a source file; nothing, after a diagnostic, if it holds none. */
    public static Optional<DecodedText> decode(Path path, Diagnostics diagnostics) throws FileFailure {
        return TextFiles.read(path, Limits.SOURCE_BYTES, diagnostics)
                .map(bytes -> DecodedText.decode(bytes, DecodedText.WINDOWS_1252));
    }

    /** Parses the text of a file, and says what is in doubt about its encoding. */
    public ParsedSource parse(Path path, DecodedText decoded) {
        SourceText text = new SourceText(path, decoded.text());
        return parse(text, Encodings.checkSource(decoded, text));
    }

    private ParsedSource parse(SourceText text, Optional<Diagnostic> doubt) {
        ParsedSource source = language.parser().parse(text);
        return new ParsedSource(
                text,
                source.root(),
                Stream.concat(doubt.stream(), source.diagnostics().stream()).toList());
    }

    private ParsedSource read(Path path) throws FileFailure {
        Diagnostics refusal = new Diagnostics();
        return decode(path, refusal).map(decoded -> parse(path, decoded)).orElseGet(() -> language.parser()
                .unreadable(new SourceText(path, ""), refusal.list()));
    }
}
