package org.cws.dsl.tests.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;

/** Recorded output, and a folder that passes for the game's. */
final class PlayFixtures {
    /** A header whose pointer leads to the mark of a Windows program. */
    static final String WINDOWS_PROGRAM = "MZ" + " ".repeat(58) + "@\0\0\0PE\0\0";

    private PlayFixtures() {}

    static String dosProgram(String version) {
        return "MZ" + " ".repeat(100) + version;
    }

    static Project withGame(Path folder) throws IOException {
        Project project = Project.withExamples(folder);
        project.write("game/cws.exe", dosProgram("v1.57"));
        project.write("game/MTN.VGA", "a mountain");
        project.write("game/CITYBURN.EXE", "a fire");
        project.write("game/HISCORE.CWS", "\"Lee\",700\n");
        project.write("game/CWS9.SAV", "a war on another map");
        return project;
    }

    static String events(String name, String text) {
        return "events %s { banner \"News\"  chance 50%%  event Gift { favors union  cash 10  text \"%s\" } }\n"
                .formatted(name, text);
    }

    static String recorded(String name) throws IOException {
        return Files.readString(Checkout.RESOURCES.resolve("play").resolve(name));
    }

    /** A war that is in its second turn. */
    static String unfinishedWar() throws IOException {
        return recorded("crash.txt").split("esc=")[0];
    }
}
