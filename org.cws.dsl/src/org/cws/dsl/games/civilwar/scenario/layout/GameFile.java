package org.cws.dsl.games.civilwar.scenario.layout;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.io.NotepadNames;

/** The four data files, each with its name in the standard and in the alternate set. */
public enum GameFile {
    INI("CWS.INI", "ALTMAP.INI"),
    GRD("CITIES.GRD", "ALTMAP.GRD"),
    DAT("CWSLEAD.DAT", "ALTLEAD.DAT"),
    CFG("CWS.CFG", "");

    private final String standardName;
    private final String alternateName;

    GameFile(String standardName, String alternateName) {
        this.standardName = standardName;
        this.alternateName = alternateName;
    }

    /** The kind of a file, by its extension. The events of version 1.7, and copies of them, share one with the commanders. */
    public static Optional<GameFile> of(Path file) {
        String name = NotepadNames.meantName(file);
        return Stream.of(values())
                .filter(kind -> kind != DAT || !name.startsWith("EVENTS"))
                .filter(kind -> name.endsWith("." + kind.name()))
                .findFirst();
    }

    public static boolean isStandard(Path file) {
        return of(file).filter(kind -> kind.standardName.equals(NotepadNames.meantName(file)))
                .isPresent();
    }

    public static boolean isAlternate(Path file) {
        return of(file).filter(kind -> kind.alternateName.equals(NotepadNames.meantName(file)))
                .isPresent();
    }

    public String standardName() {
        return standardName;
    }
}
