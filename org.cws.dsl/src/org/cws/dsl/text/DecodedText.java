package org.cws.dsl.text;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The text in a file's bytes, however an editor saved it.
 *
 * @param marked whether the bytes began with a byte order mark, which is not part of the text
 */
public record DecodedText(String text, Charset charset, boolean marked) {
    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private static final char MARK = '\uFEFF';
    private static final int SAMPLE = 400;

    /** Recognises UTF-16 and UTF-8, with or without a mark, and takes anything else as the given code page. */
    public static DecodedText decode(byte[] bytes, Charset codePage) {
        Charset charset = wideCharset(bytes).orElseGet(() -> isUtf8(bytes) ? StandardCharsets.UTF_8 : codePage);
        boolean utf8Mark = begins(bytes, 0xEF, 0xBB, 0xBF);
        int skipped = utf8Mark ? 3 : 0;
        String text = new String(bytes, skipped, bytes.length - skipped, charset);
        boolean wideMark = !text.isEmpty() && text.charAt(0) == MARK;
        return new DecodedText(wideMark ? text.substring(1) : text, charset, utf8Mark || wideMark);
    }

    /** What the bytes are, such as "a Word document", if they are plainly not text. */
    public static Optional<String> foreignKind(byte[] bytes) {
        if (begins(bytes, '{', '\\', 'r', 't', 'f')) {
            return Optional.of("an RTF document, as WordPad saves");
        } else if (begins(bytes, 0xD0, 0xCF, 0x11, 0xE0)) {
            return Optional.of("a Word or Excel 97 document");
        } else if (begins(bytes, 'P', 'K', 3, 4)) {
            return Optional.of("a Word or other office document, or a zip archive");
        } else if (begins(bytes, '%', 'P', 'D', 'F')) {
            return Optional.of("a PDF document");
        }
        boolean binary = wideCharset(bytes).isEmpty() && zeros(bytes, 0) + zeros(bytes, 1) > 2;
        return binary ? Optional.of("binary data") : Optional.empty();
    }

    public boolean isWide() {
        return charset == StandardCharsets.UTF_16LE || charset == StandardCharsets.UTF_16BE;
    }

    /** Another text in the same encoding, or in UTF-8 if this one cannot hold it. */
    public byte[] encode(String other) {
        String whole = marked ? MARK + other : other;
        return whole.getBytes(charset.newEncoder().canEncode(whole) ? charset : StandardCharsets.UTF_8);
    }

    private static Optional<Charset> wideCharset(byte[] bytes) {
        int third = Math.min(bytes.length, SAMPLE) / 3;
        if (begins(bytes, 0xFF, 0xFE) || zeros(bytes, 1) > third && zeros(bytes, 0) == 0) {
            return Optional.of(StandardCharsets.UTF_16LE);
        } else if (begins(bytes, 0xFE, 0xFF) || zeros(bytes, 0) > third && zeros(bytes, 1) == 0) {
            return Optional.of(StandardCharsets.UTF_16BE);
        }
        return Optional.empty();
    }

    private static int zeros(byte[] bytes, int parity) {
        int count = 0;
        for (int i = parity; i < Math.min(bytes.length, SAMPLE); i += 2) {
            count += bytes[i] == 0 ? 1 : 0;
        }
        return count;
    }

    private static boolean isUtf8(byte[] bytes) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException notUtf8) {
            return false;
        }
    }

    public static boolean begins(byte[] bytes, int... signature) {
        return bytes.length >= signature.length
                && IntStream.range(0, signature.length).allMatch(i -> (bytes[i] & 0xFF) == signature[i]);
    }
}
