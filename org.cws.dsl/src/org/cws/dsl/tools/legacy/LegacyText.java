package org.cws.dsl.tools.legacy;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Bytes;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/**
 * A legacy file as an editor holds it. It goes back in the encoding that it came in, and plain ASCII in the game's.
 *
 * @param lossless whether all its bytes are in the text
 */
public record LegacyText(String text, Charset charset, boolean marked, boolean lossless) {
    public static LegacyText of(byte[] bytes, Charset codePage) {
        DecodedText decoded = DecodedText.decode(bytes, codePage);
        boolean plain =
                !decoded.marked() && !decoded.isWide() && CharMatcher.ascii().matchesAllOf(decoded.text());
        return new LegacyText(decoded.text(), plain ? codePage : decoded.charset(), decoded.marked(), decoded.whole());
    }

    /** The bytes to save for an edited text. It refuses to lose a character. */
    public byte[] encode(String edited) throws FileFailure {
        if (!lossless) {
            throw new FileFailure("the file has letters that cannot be read as " + Encodings.plainName(charset)
                    + ", and saving would lose them");
        }
        CharsetEncoder encoder = charset.newEncoder();
        SourceText lines = new SourceText(Span.NOWHERE.path(), edited);
        for (int at = 0; at < edited.length(); at = edited.offsetByCodePoints(at, 1)) {
            String character = Character.toString(edited.codePointAt(at));
            if (!encoder.canEncode(character)) {
                throw new FileFailure("line " + lines.lineOf(at) + " has " + Wording.quoted(character)
                        + ", which this file cannot hold, as it is saved as " + Encodings.plainName(charset));
            }
        }
        byte[] mark = marked && charset.name().startsWith("UTF-") ? "\uFEFF".getBytes(charset) : new byte[0];
        return Bytes.concat(mark, edited.getBytes(charset));
    }
}
