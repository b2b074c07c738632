package org.cws.dsl.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.Span;

/** Reads the files that should hold plain text, and says so when they do not. */
public final class TextFiles {
    private TextFiles() {}

    /** A file's bytes; nothing, after a diagnostic, if there are too many or they are not text. */
    public static Optional<byte[]> read(Path path, int mostBytes, Diagnostics diagnostics) throws FileFailure {
        try (InputStream in = Files.newInputStream(path)) {
            return read(path, in, mostBytes, diagnostics);
        } catch (IOException cause) {
            throw new FileFailure("read", path, cause);
        }
    }

    /** The same for a file that is open already. */
    public static Optional<byte[]> read(Path path, InputStream in, int mostBytes, Diagnostics diagnostics)
            throws IOException {
        byte[] bytes = in.readNBytes(mostBytes + 1);
        Span start = Span.wholeFile(path);
        Optional<String> foreign = DecodedText.foreignKind(bytes);
        if (foreign.isPresent()) {
            diagnostics.add(LanguageCodes.NOT_TEXT
                    .at(start, path.getFileName() + " is not plain text: it is " + foreign.get())
                    .help("save it as plain text, for example with Notepad"));
            return Optional.empty();
        } else if (bytes.length > mostBytes) {
            diagnostics.add(tooLarge(start, mostBytes));
            return Optional.empty();
        }
        return Optional.of(bytes);
    }

    /** As {@link #read}, for a file that a game finds by its name. */
    public static Optional<byte[]> readLegacy(Path path, Diagnostics diagnostics) throws FileFailure {
        NotepadNames.check(path).ifPresent(diagnostics::add);
        return read(path, Limits.LEGACY_TEXT_BYTES, diagnostics);
    }

    public static Diagnostic tooLarge(Span start, int mostBytes) {
        return LanguageCodes.TOO_LARGE.at(
                start, start.path().getFileName() + " is larger than the limit of " + (mostBytes >> 20) + " MB");
    }

    /** The text of a file that is shipped beside a class. */
    public static String resource(Class<?> owner, String file) {
        try (InputStream in = owner.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
