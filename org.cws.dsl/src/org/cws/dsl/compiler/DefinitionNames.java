package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Wording;

/** Knows which names a new definition can have: it is a word of the language and the name of a folder. */
public final class DefinitionNames {
    private static final String FALLBACK = "Imported";

    private DefinitionNames() {}

    /** Why a text cannot be a definition's name, as a whole message. */
    public static Optional<String> flaw(String name) {
        String refusal = Wording.quoted(name) + " cannot be a mod's name: it ";
        if (!Names.isName(name)) {
            return Optional.of(refusal + "may hold only letters, digits and _, and not begin with a digit; try "
                    + Names.tidy(name, "My"));
        }
        return FileNames.flaw(name).map(reason -> refusal + reason);
    }

    /** A name after a source's file: standard-game.cws gives StandardGame. */
    public static String forFile(Path source) {
        return forText(FileNames.stem(source));
    }

    static String forText(String text) {
        String name = Names.tidy(text + " ", FALLBACK);
        return flaw(name).isEmpty() ? name : FALLBACK;
    }
}
