package org.cws.dsl.tests.support;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;

/** A game in the layout of version 1.7, made of our own example, with LF line ends as that version ships them. */
public final class ListedGame {
    public static final String LIST = "game/scenarios/SCENARIOS.LST";
    public static final String EVENTS = "game/scenarios/EVENTS.DAT";
    public static final String TWO_SCENARIOS = "\"standard\", \"Standard Map\"\n\"alternate\", \"Alternate Map\"\n";
    public static final String NAMED_SIDES = """
            ; The Rebel yell favors = Rebel
            [events]
            banner = News
            chance = .5

            [windfall]
            favors = Rebel
            for  =  union
            effect = cash 10
            text = A Rebel clerk mislays the payroll
            """;

    private ListedGame() {}

    /** The examples, and the game in the folder "game". Its player has won 7 battles, and plays without sound. */
    public static Project in(Path folder) throws IOException, FileFailure {
        Project project = Project.withExamples(folder);
        project.write(LIST, TWO_SCENARIOS);
        project.write(EVENTS, NAMED_SIDES);
        addFolder(project, "standard", "");
        addFolder(project, "alternate", "begins March 1862  union { cash 900 }");
        project.write("game/CWS.CFG", text("options { sound off }  union { wins 7 }", "CWS.CFG"));
        return project;
    }

    /** Writes the three files of a variant of Sumter into a scenario's folder. */
    public static void addFolder(Project project, String name, String changes) throws IOException, FileFailure {
        for (String file : List.of("CWS.INI", "CITIES.GRD", "CWSLEAD.DAT")) {
            project.write("game/scenarios/" + name + "/" + file, text(changes, file));
        }
    }

    private static String text(String changes, String name) throws FileFailure {
        OutputFile file = Sources.variant(changes).last().files().stream()
                .filter(generated -> generated.name().equals(name))
                .findFirst()
                .orElseThrow();
        return new String(file.bytes(), StandardCharsets.US_ASCII).replace("\r\n", "\n");
    }
}
