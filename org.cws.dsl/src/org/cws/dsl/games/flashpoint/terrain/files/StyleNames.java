package org.cws.dsl.games.flashpoint.terrain.files;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.syntax.Names;

/** Gives each row's style a file name that works on Windows and that no other has, in any letter case. */
final class StyleNames {
    private static final int LONGEST = 50;
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[^\\p{L}0-9]+");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** "hex_Heavy_Woods.qml". The type in front keeps a label such as CON from naming a device. */
    String claim(Row row) {
        String words = NOT_IN_A_NAME
                .matcher(Names.normalized(row.getLabel()))
                .replaceAll(" ")
                .strip();
        int length = Math.min(LONGEST, words.codePointCount(0, words.length()));
        String cut = words.substring(0, words.offsetByCodePoints(0, length));
        String stem = row.getType().getLiteral() + "_"
                + (cut.length() > LONGEST || cut.isEmpty() ? "style" : cut.replace(' ', '_'));
        String name = stem;
        while (!taken.add(FileNames.folded(name))) {
            name = stem + "_" + (repeats.merge(FileNames.folded(stem), 1, Integer::sum) + 1);
        }
        return name + ".qml";
    }
}
