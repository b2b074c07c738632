package org.cws.dsl.io;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Decodes files in the encoding that the user names or that is usual, and says what is in doubt. */
public final class Encodings {
    /** Those that Windows and DOS used most, as a choice for the user. */
    public static final List<String> COMMON =
            List.of("UTF-8", "windows-1252", "windows-1250", "windows-1251", "IBM437", "IBM850", "IBM852", "Shift_JIS");

    /** The remedy for a wrong assumption about a game's file or a table. */
    public static final String IF_WRONG =
            "if letters look wrong, choose others when you import, as in --encoding windows-1250";

    private static final Pattern BEYOND_ASCII = Pattern.compile("\\P{ASCII}");

    private Encodings() {}

    /** The encoding of a name such as windows-1250 or cp437, if there is one that can be read and written. */
    public static Optional<Charset> named(String name) {
        try {
            return Optional.of(Charset.forName(name.strip())).filter(Charset::canEncode);
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** What a message calls it. Any other than the two that are assumed has the name under which the user picked it. */
    public static String plainName(Charset charset) {
        if (charset.equals(DecodedText.WINDOWS_1252)) {
            return "Western European text";
        }
        return charset.equals(DosText.CODE_PAGE) ? "DOS text" : charset.name();
    }

    /** Why a name is no encoding. */
    public static String unknown(String name) {
        return "no set of letters is called " + Wording.quoted(name) + "; try " + Wording.anyOf(COMMON);
    }

    public static DecodedText decode(byte[] bytes, Optional<Charset> named, Charset codePage) {
        return named.map(charset -> DecodedText.decodeAs(bytes, charset))
                .orElseGet(() -> DecodedText.decode(bytes, codePage));
    }

    /** The first character that depends on the encoding, or else the start of the text. */
    public static Span firstBeyondAscii(SourceText text) {
        Optional<MatchResult> found =
                BEYOND_ASCII.matcher(text.content()).results().findFirst();
        return found.map(sign -> text.span(sign.start(), sign.end())).orElseGet(() -> text.span(0, 0));
    }

    /** What is in doubt about the text of a game's file or a table. */
    public static Optional<Diagnostic> checkLegacy(DecodedText decoded, SourceText text) {
        if (decoded.assumed()) {
            return Optional.of(assumption(decoded, text)
                    .repair("keeps the letters as they are shown here")
                    .help(decoded.marked() ? "open it in Notepad, type this letter again, and save it" : IF_WRONG));
        }
        if (decoded.whole()) {
            return firstLost(text).map(place -> lostEarlier(place).help("type the letter again"));
        }
        String charset = plainName(decoded.charset());
        return firstLost(text).map(place -> SavingCodes.UNDECODABLE_TEXT
                .at(place, name(text) + " has letters that cannot be read as " + charset + ", and would be lost")
                .help("choose other letters when you import (--encoding), or type the letter again"));
    }

    /** A line that was copied from a web page looks right, and is not. */
    public static Diagnostic namingUnseenSpace(Diagnostic flaw) {
        return flaw.span().source().line(flaw.span().line()).text().contains("\u00A0")
                ? flaw.help("this line has a no-break space, which the game takes for a letter; retype its spaces")
                : flaw;
    }

    /** What is in doubt about the text of a source as it is saved. */
    public static Optional<Diagnostic> checkSource(DecodedText decoded, SourceText text) {
        return decoded.assumed()
                ? Optional.of(assumption(decoded, text)
                        .help("open it in an editor that shows its letters right, and save it as UTF-8"))
                : checkEdited(text);
    }

    /** An editor that cannot decode a byte shows U+FFFD, and would save that in its place. */
    public static Optional<Diagnostic> checkEdited(SourceText text) {
        return firstLost(text).map(place -> lostEarlier(place)
                .help("do not save: open the file in a program that shows the letter; if it was "
                        + "saved so, type the letter again"));
    }

    private static Diagnostic assumption(DecodedText decoded, SourceText text) {
        String charset = plainName(decoded.charset());
        Diagnostic assumption = SavingCodes.ASSUMED_ENCODING.at(
                decoded.marked() ? firstStray(decoded, text) : firstLost(text).orElseGet(() -> firstBeyondAscii(text)),
                "letters may come out wrong: " + name(text)
                        + (decoded.marked() ? " mixes two ways of saving them" : " does not say its alphabet")
                        + ", and is read as " + charset);
        return decoded.whole() ? assumption : assumption.note("some of its letters do not exist in " + charset);
    }

    /** The first byte that is not UTF-8, in a text that has a character for each byte. */
    private static Span firstStray(DecodedText decoded, SourceText text) {
        ByteBuffer bytes = decoded.charset().encode(text.content());
        StandardCharsets.UTF_8.newDecoder().decode(bytes, CharBuffer.allocate(bytes.remaining()), true);
        return text.span(bytes.position(), bytes.position() + 1);
    }

    private static Diagnostic lostEarlier(Span place) {
        return SavingCodes.LOST_CHARACTER.at(place, "a letter is lost here, because a program could not read it");
    }

    private static Optional<Span> firstLost(SourceText text) {
        int at = text.content().indexOf(DecodedText.LOST);
        return at < 0 ? Optional.empty() : Optional.of(text.span(at, at + 1));
    }

    private static String name(SourceText text) {
        return String.valueOf(text.path().getFileName());
    }
}
