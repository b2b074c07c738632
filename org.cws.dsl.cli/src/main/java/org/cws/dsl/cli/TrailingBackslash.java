package org.cws.dsl.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Recognises a quoted folder that ends in a backslash, as PowerShell's tab completion writes it. Windows takes that
 * backslash to escape the closing quote, so the quote and the rest of the line arrive as part of the argument.
 */
final class TrailingBackslash {
    private static final Pattern OPEN_ENDED = Pattern.compile("([^\"]*[ \\\\][^\"]*)\"( .*)?");

    private TrailingBackslash() {}

    static Optional<String> explain(Path folder, String... arguments) {
        for (String argument : arguments) {
            Matcher open = OPEN_ENDED.matcher(argument);
            if (open.matches() && !new File(argument).exists() && !new File(folder.toFile(), argument).exists()) {
                return Optional.of("the backslash at the end of \"" + open.group(1) + "\\\" hides the closing quote"
                        + (open.group(2) == null ? "" : ", and swallows what follows")
                        + "; leave that backslash out: \"" + open.group(1) + "\"");
            }
        }
        return Optional.empty();
    }
}
