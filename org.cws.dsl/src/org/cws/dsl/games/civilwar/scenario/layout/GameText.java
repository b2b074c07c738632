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
                    .at(
                            text.span(0, 0),
                            "the game misreads the first value of " + name
                                    + ", because an unseen mark stands before it")
                    .note("some programs put it there when they save; it garbles a name or makes a number 0")
                    .help("in Notepad's Save As dialog, pick ANSI")
                    .repair("leaves it out"));
        }
        DosText.checkLetters(decoded, text, ScenarioCodes.WRONG_ENCODING, diagnostics);
        Matcher lineFeed = LONE_LF.matcher(text.content());
        if (lineFeed.find()) {
            diagnostics.add(ScenarioCodes.LF_LINE_ENDS
                    .at(
                            text.span(lineFeed.start(), lineFeed.start()),
                            "the DOS game cannot read " + name + ", because its lines end in the way of Linux")
                    .note("it stops with \"Input past end of file\"; the Windows game reads the file")
                    .repair("reads such a file, and what you build from it works in the DOS game too"));
        }
        return text;
    }

    /** The finding on a file that is saved as UTF-16. */
    public static Diagnostic wide(SourceText text) {
        return ScenarioCodes.WIDE_TEXT
                .at(
                        text.span(0, 0),
                        "the game cannot read " + text.path().getFileName() + ", because it was saved as \"Unicode\"")
                .help("in Notepad's Save As dialog, pick ANSI")
                .repair("converts the text");
    }
}
