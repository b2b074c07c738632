package org.cws.dsl.io;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The text of a file that a game shows in code page 437, but that an editor on Windows may have saved. */
public final class DosText {
    public static final Charset CODE_PAGE = Charset.forName("IBM437");

    /** Curly quotes, a dash, an accent or a no-break space, where the signs of code page 437 would make no word. */
    private static final Pattern WINDOWS_SIGNS = Pattern.compile(
            "(?m)(^|[,;=]) *[\u201C\u201D][^,\r\n]*[\u201C\u201D] *([,;]|$)|[A-Za-z][\u00C0-\u00E0\u00E2-\u00FD]|[\u00C0-\u00DF][a-z]|[,0-9]\u00A0+[,0-9\r\n]"
                    + "|[a-z]\u2019[a-z]|\\bO\u2019[A-Z]| \u201C[A-Za-z][^\r\n\u201C\u201D]{0,200}\u201D|[a-z] [\u2013\u2014] [A-Za-z]");

    private DosText() {}

    /** The text as its author meant it. */
    public static DecodedText decode(byte[] bytes, Optional<Charset> named) {
        DecodedText decoded = Encodings.decode(bytes, named, CODE_PAGE);
        boolean fromWindows = decoded.assumed()
                && !decoded.isWide()
                && WINDOWS_SIGNS
                        .matcher(new String(bytes, DecodedText.WINDOWS_1252))
                        .find();
        return fromWindows ? DecodedText.decode(bytes, DecodedText.WINDOWS_1252) : decoded;
    }

    /** Whether a character can stand in a quoted text of a game's file. */
    public static boolean isQuotable(int c) {
        return c != '"'
                && !Character.isISOControl(c)
                && (c <= '~' || CODE_PAGE.newEncoder().canEncode(Character.toString(c)));
    }

    /** Says what is in doubt about its letters, and under the given code where the game would show others. */
    public static void checkLetters(DecodedText decoded, SourceText text, Code garbled, Diagnostics diagnostics) {
        boolean asTheGame = decoded.charset().equals(CODE_PAGE);
        // Where the encoding is not the game's, a finding of its own names it.
        if (!decoded.assumed() || asTheGame) {
            Encodings.checkLegacy(decoded, text).ifPresent(diagnostics::add);
        }
        Span accent = Encodings.firstBeyondAscii(text);
        if (!decoded.isWide() && !asTheGame && accent.length() > 0) {
            String seen = new String(accent.text().getBytes(decoded.charset()), CODE_PAGE);
            String saved = decoded.assumed() ? " seems to be saved as " : " is saved as ";
            diagnostics.add(garbled.at(
                            accent,
                            "the game will show " + Wording.quoted(accent.text()) + " as " + Wording.quoted(seen)
                                    + ", because of how " + text.path().getFileName() + " was saved")
                    .help(decoded.assumed() ? Encodings.IF_WRONG : "")
                    .note("it" + saved + Encodings.plainName(decoded.charset()) + ", and the game reads it as DOS text")
                    .repair("converts the text"));
        }
    }
}
