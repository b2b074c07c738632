package org.cws.dsl.games.flashpoint.audit;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.EarlierOutput;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.text.Wording;

/** What the files of an audit say of themselves, so that only the same audit replaces them. */
public record AuditSignature(String subject) {
    private static final String START = "(Made with CWS DSL: ";
    private static final String END = ".)";

    /** It stands within so many bytes, before the picture. */
    private static final int HEAD = 1 << 16;

    public static AuditSignature of(Compiled<?> terrain, Bitmap bitmap) {
        return new AuditSignature(Wording.visible(bitmap.file().getFileName() + " against " + terrain.title()));
    }

    public String text() {
        return START + subject + END;
    }

    /** The content holds the {@link #text}. */
    public EarlierOutput earlier(byte[] content) {
        return EarlierOutput.signedWithin(
                HEAD,
                content,
                bytes -> Optional.ofNullable(StringUtils.substringBetween(bytes, START, END)),
                "from an audit of " + subject);
    }

    boolean isIn(Path file) throws FileFailure {
        return file.toFile().isFile()
                && Stream.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1)
                        .map(charset -> new String(text().getBytes(charset), StandardCharsets.ISO_8859_1))
                        .anyMatch(
                                new String(GameFiles.read(file).orElse(new byte[0]), StandardCharsets.ISO_8859_1)
                                        ::contains);
    }
}
