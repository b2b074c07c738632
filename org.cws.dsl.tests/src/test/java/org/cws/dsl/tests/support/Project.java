package org.cws.dsl.tests.support;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A user's folder, with a copy of the scenario examples in it. */
public record Project(Path folder) {
    public static Project withExamples(Path folder) throws IOException {
        Project project = new Project(folder);
        for (String name : List.of("map.cws", "rosters.cws", "1861.cws")) {
            project.write(
                    name,
                    Files.readString(Checkout.EXAMPLES.resolve("civil-war").resolve(name)));
        }
        return project;
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    public Path write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), text);
    }

    /** Writes NAME.cws, a variant of Sumter. */
    public Path variant(String name, String body) throws IOException {
        return write(name + ".cws", "use \"1861.cws\"\nscenario " + name + " extends Sumter {\n" + body + "\n}\n");
    }

    public String read(String name) throws IOException {
        return Files.readString(path(name));
    }

    public Run run(String... arguments) {
        return Run.in(folder, arguments);
    }

    /** The snapshot of a game's folder, without its backup. */
    public Map<String, String> game(String name) throws IOException {
        Map<String, String> files = snapshot(name);
        files.keySet().removeIf(file -> file.startsWith("cws-originals/"));
        return files;
    }

    /** Every file below a folder, by its relative path, with a character for each byte. */
    public Map<String, String> snapshot(String name) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(path(name))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(
                        path(name).relativize(file).toString().replace('\\', '/'),
                        Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return files;
    }

    /** Puts all that lies below a folder into the target. */
    public void copy(String name, Path target) throws IOException {
        for (Map.Entry<String, String> file : snapshot(name).entrySet()) {
            Path copy = target.resolve(file.getKey());
            Files.createDirectories(copy.getParent());
            Files.writeString(copy, file.getValue(), StandardCharsets.ISO_8859_1);
        }
    }
}
