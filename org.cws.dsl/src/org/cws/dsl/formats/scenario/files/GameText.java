package org.cws.dsl.formats.scenario.files;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.schema.ScenarioCodes;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Decodes a data file as its author meant it, and says where the game would see something else. */
final class GameText {
    private static final Pattern LONE_LF = Pattern.compile("(?<!\r)\n(?=[\\s\\x1A]*[^\\s\\x1A])");

    /** Curly quotes around a value, or an accent or no-break space where code page 437 has no letter that a name would use. */
    private static final Pattern WINDOWS_SIGNS = Pattern.compile(
            "(?m)(^|[,;]) *[\u201C\u201D][^,\r\n]*[\u201C\u201D] *([,;]|$)|[A-Za-z][\u00C0-\u00E0\u00E2-\u00FD]|[\u00C0-\u00DF][a-z]|[,0-9]\u00A0+[,0-9\r\n]");

    private GameText() {}

    static SourceText decode(Path path, byte[] bytes, Optional<Charset> encoding, Diagnostics diagnostics) {
        DecodedText decoded = Encodings.decode(bytes, encoding, Scenario.CODE_PAGE);
        if (decoded.assumed()
                && !decoded.isWide()
                && WINDOWS_SIGNS
                        .matcher(new String(bytes, DecodedText.WINDOWS_1252))
                        .find()) {
            decoded = DecodedText.decode(bytes, DecodedText.WINDOWS_1252);
        }
        SourceText text = new SourceText(path, Names.normalized(decoded.text()));
        String name = path.getFileName().toString();
        Span accent = Encodings.firstBeyondAscii(text);
        if (decoded.isWide()) {
            diagnostics.add(ScenarioCodes.WIDE_TEXT
                    .at(text.span(0, 0), name + " is saved as UTF-16")
                    .note("the game reads single bytes, and fails on the file")
                    .repair("converts the text"));
        } else if (decoded.marked()) {
            diagnostics.add(ScenarioCodes.WRONG_ENCODING
                    .at(text.span(0, 0), name + " begins with a byte order mark")
                    .note("the game takes it as part of the first value, which garbles a name or makes a number 0")
                    .repair("leaves it out"));
        }
        boolean foreign = !decoded.isWide() && !decoded.charset().equals(Scenario.CODE_PAGE) && accent.length() > 0;
        // Where the encoding is not the game's, a finding of its own names it.
        if (!decoded.assumed() || decoded.charset().equals(Scenario.CODE_PAGE)) {
            Encodings.checkLegacy(decoded, text).ifPresent(diagnostics::add);
        }
        if (foreign) {
            String seen = new String(accent.text().getBytes(decoded.charset()), Scenario.CODE_PAGE);
            String saved = decoded.assumed() ? " is assumed to be saved as " : " is saved as ";
            diagnostics.add(ScenarioCodes.WRONG_ENCODING
                    .at(accent, name + saved + decoded.charset().name())
                    .help(decoded.assumed() ? Encodings.IF_WRONG : "")
                    .note("the game shows code page 437, so " + Wording.quoted(accent.text()) + " appears as "
                            + Wording.quoted(seen))
                    .repair("converts the text"));
        }
        Matcher lineFeed = LONE_LF.matcher(text.content());
        if (lineFeed.find()) {
            diagnostics.add(ScenarioCodes.LF_LINE_ENDS
                    .at(text.span(lineFeed.start(), lineFeed.start()), name + " ends its lines with LF alone")
                    .note("the Windows game reads that, but the DOS game stops with \"Input past end of file\"")
                    .repair("takes them as line ends, and a build writes CR LF"));
        }
        return text;
    }
}
