package org.cws.dsl.tests.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packs that a release made still come back whole, even one whose scenario crashes the game. */
class ReleasedPackTest {
    @ParameterizedTest
    @ValueSource(strings = {"Berserk", "Borodino", "FirstCorps", "Intervention", "Sieges", "Winter"})
    void importsToASourceThatBuildsItsFiles(String name, @TempDir Path folder) throws IOException {
        Project project = new Project(folder);
        Path pack = FrozenRelease.V0_2_0.files().path("packs/" + name + ".zip");
        project.run("import", pack.toString(), "-o", name + ".cws").succeeded();
        project.run("build", name + ".cws").succeeded();
        try (FileSystem zip = FileSystems.newFileSystem(pack)) {
            assertEquals(
                    forTheGame(new Project(zip.getPath("/")).snapshot("files")),
                    forTheGame(project.snapshot("generated/" + name)));
        }
    }

    private static Map<String, String> forTheGame(Map<String, String> files) {
        files.keySet().removeIf(name -> name.endsWith(".qml") || name.startsWith("."));
        return files;
    }
}
