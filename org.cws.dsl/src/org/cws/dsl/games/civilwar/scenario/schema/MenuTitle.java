package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.io.DosText;
import org.cws.dsl.text.Wording;

/** Knows which titles version 1.7 can show in its menu of scenarios. */
public final class MenuTitle {
    public static final int LONGEST = 20;

    private MenuTitle() {}

    /** Why a text cannot be a title, as a whole message. */
    public static Optional<String> flaw(String title) {
        String subject = "the title " + Wording.quoted(title);
        if (title.isBlank()) {
            return Optional.of("the title is empty, so version 1.7's menu of scenarios would show nothing for it");
        } else if (title.length() > LONGEST) {
            return Optional.of(subject + " has " + title.length()
                    + " characters, but version 1.7's menu of scenarios has room for " + LONGEST);
        }
        return title.codePoints()
                .filter(c -> !DosText.isQuotable(c))
                .mapToObj(c -> subject + " holds " + Wording.quoted(Character.toString(c))
                        + ", which version 1.7's menu of scenarios cannot show")
                .findFirst();
    }

    /** The title with a question mark for each character that cannot be written, and cut to its room. */
    public static String fitted(String title) {
        return title.codePoints()
                .mapToObj(c -> DosText.isQuotable(c) ? Character.toString(c) : "?")
                .limit(LONGEST)
                .collect(Collectors.joining());
    }
}
