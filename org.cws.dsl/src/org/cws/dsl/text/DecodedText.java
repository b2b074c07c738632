package org.cws.dsl.text;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;

/**
 * The text in a file's bytes, however an editor saved it.
 *
 * @param marked whether the bytes began with a byte order mark, which is not part of the text
 * @param assumed whether neither a mark, nor the user, nor valid UTF-8 vouches for the charset
 * @param whole whether every byte is valid in the charset; the text has U+FFFD for those that are not
 */
public record DecodedText(String text, Charset charset, boolean marked, boolean assumed, boolean whole) {
    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    /** Stands for bytes that could not be decoded. */
    public static final char LOST = '\uFFFD';

    private static final int SAMPLE = 400;

    /** Reads UTF-16 and UTF-8, with or without a mark, and assumes the code page for anything else. */
    public static DecodedText decode(byte[] bytes, Charset codePage) {
        Optional<Charset> mark = markOf(bytes);
        Optional<Charset> wide = mark.isPresent() ? Optional.empty() : unmarkedUtf16(bytes);
        DecodedText unicode = read(bytes, mark, mark.or(() -> wide).orElse(StandardCharsets.UTF_8), wide.isPresent());
        return unicode.whole || unicode.isWide() ? unicode : read(bytes, mark, codePage, true);
    }

    /** Reads in the charset that the user names, unless the file has a mark that its bytes bear out. */
    public static DecodedText decodeAs(byte[] bytes, Charset named) {
        Optional<Charset> mark = markOf(bytes);
        return mark.map(own -> read(bytes, mark, own, false))
                .filter(DecodedText::whole)
                .orElseGet(() -> read(bytes, mark, named, false));
    }

    private static DecodedText read(byte[] bytes, Optional<Charset> mark, Charset charset, boolean assumed) {
        int start = mark.map(own -> markIn(own).length).orElse(0);
        ByteBuffer content = ByteBuffer.wrap(bytes, start, bytes.length - start);
        try {
            String text = charset.newDecoder().decode(content.duplicate()).toString();
            return new DecodedText(text, charset, mark.isPresent(), assumed, true);
        } catch (CharacterCodingException invalid) {
            return new DecodedText(charset.decode(content).toString(), charset, mark.isPresent(), assumed, false);
        }
    }

    private static Optional<Charset> markOf(byte[] bytes) {
        return Stream.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)
                .filter(charset -> Arrays.equals(markIn(charset), Arrays.copyOf(bytes, markIn(charset).length)))
                .findFirst();
    }

    private static byte[] markIn(Charset charset) {
        return String.valueOf(ByteOrderMark.UTF_BOM).getBytes(charset);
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
        boolean binary = markOf(bytes)
                        .filter(mark -> !mark.equals(StandardCharsets.UTF_8))
                        .or(() -> unmarkedUtf16(bytes))
                        .isEmpty()
                && zeros(bytes, 0) + zeros(bytes, 1) > 2;
        return binary ? Optional.of("a program's own data") : Optional.empty();
    }

    public boolean isWide() {
        return charset.name().startsWith("UTF-16");
    }

    /** Whether the text may not be what its author wrote. */
    public boolean isDoubtful() {
        return assumed || !whole;
    }

    /**
     * An edited text in the same encoding; nothing if bytes of the original would be lost. In an assumed code page any
     * byte beyond ASCII may be a letter, even one that reads as a space or a quote, so all of those must remain.
     */
    public Optional<byte[]> encode(String edited) {
        String all = marked ? ByteOrderMark.UTF_BOM + edited : edited;
        boolean kept = !assumed || isWide() || beyondAscii(edited).equals(beyondAscii(text));
        return whole && kept && charset.newEncoder().canEncode(all)
                ? Optional.of(all.getBytes(charset))
                : Optional.empty();
    }

    private static String beyondAscii(String text) {
        return text.replaceAll("\\p{ASCII}+", "");
    }

    /** Mostly ASCII text has a zero in every other byte. */
    private static Optional<Charset> unmarkedUtf16(byte[] bytes) {
        int third = Math.min(bytes.length, SAMPLE) / 3;
        if (zeros(bytes, 1) > third && zeros(bytes, 0) == 0) {
            return Optional.of(StandardCharsets.UTF_16LE);
        } else if (zeros(bytes, 0) > third && zeros(bytes, 1) == 0) {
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

    public static boolean begins(byte[] bytes, int... signature) {
        return bytes.length >= signature.length
                && IntStream.range(0, signature.length).allMatch(i -> (bytes[i] & 0xFF) == signature[i]);
    }
}
