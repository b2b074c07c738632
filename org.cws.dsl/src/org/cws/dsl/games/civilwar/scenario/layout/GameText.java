package org.cws.dsl.games.civilwar.scenario.layout;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.io.DosText;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;

/** Decodes a data file as its author meant it, and says where the game would see something else. */
public final class GameText {
    private static final Pattern LONE_LF = Pattern.compile("(?<!\r)\n(?=[\\s\\x1A]*[^\\s\\x1A])");

    private GameText() {}

    public static SourceText decode(Path path, byte[] bytes, Optional<Charset> encoding, Diagnostics diagnostics) {
        DecodedText decoded = DosText.decode(bytes, encoding);
        SourceText text = new SourceText(path, Names.normalized(decoded.text()));
        String name = path.getFileName().toString();
        if (decoded.isWide()) {
            diagnostics.add(wide(text));
        } else if (decoded.marked()) {
            diagnostics.add(ScenarioCodes.WRONG_ENCODING
                    .at(text.span(0, 0), name + " begins with a byte order mark")
                    .note("the game takes it as part of the first value, which garbles a name or makes a number 0")
                    .repair("leaves it out"));
        }
        DosText.checkLetters(decoded, text, ScenarioCodes.WRONG_ENCODING, diagnostics);
        Matcher lineFeed = LONE_LF.matcher(text.content());
        if (lineFeed.find()) {
            diagnostics.add(ScenarioCodes.LF_LINE_ENDS
                    .at(text.span(lineFeed.start(), lineFeed.start()), name + " ends its lines with LF alone")
                    .note("the Windows game reads that, but the DOS game stops with \"Input past end of file\"")
                    .repair("takes them as line ends, and a build writes CR LF"));
        }
        return text;
    }

    /** The finding on a file that is saved as UTF-16. */
    public static Diagnostic wide(SourceText text) {
        return ScenarioCodes.WIDE_TEXT
                .at(text.span(0, 0), text.path().getFileName() + " is saved as UTF-16")
                .note("the game reads single bytes, and fails on the file")
                .repair("converts the text");
    }
}
