package org.cws.dsl.tests.advice;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;

/** The remedies that take more than one edit to a text: saving anew, renaming, and running another command. */
final class FileRemedies {
    static final List<Remedy> ALL = List.of(
            new Remedy("folder/alternate-map", "files-not-read", "name the three files", game -> Stream.of(
                            "ALTMAP.INI", "ALTMAP.GRD", "ALTLEAD.DAT")
                    .map(game::resolve)
                    .toList()),
            new Remedy("folder/unlisted/CITIES.GRD", "files-not-read", "name the file", List::of),
            new Remedy("folder/unlisted/scenarios/draft", "files-not-read", "name the folder", List::of),
            new Remedy("folder/lower-case", "letter-case", "rename it", game -> {
                Path moving = Files.move(game.resolve("scenarios/early/tuning.dat"), game.resolve("moving"));
                Files.move(moving, game.resolve("scenarios/early/TUNING.DAT"));
                return List.of();
            }),
            new Remedy("folder/stray-events", "misplaced-events", "import and install", FileRemedies::installEvents),
            new Remedy("folder/stray-events", "missing-events", "import and install", FileRemedies::installEvents),
            new Remedy("language/unfinished-install", "unfinished-install", "install again", game -> {
                Run.in(Checkout.EXAMPLES, "install", "civil-war/1861.cws", "--to", game.toString())
                        .succeeded();
                return List.of();
            }),
            new Remedy("pdt/cut-short.pdt", "missing-record", "take a whole copy", file -> {
                Files.copy(
                        Cases.FOLDER.resolve("saving/notepad/main.pdt.txt"), file, StandardCopyOption.REPLACE_EXISTING);
                return List.of();
            }),
            new Remedy("saving/notepad/main.pdt.txt", "added-extension", "save as main.pdt, and delete", file -> {
                Files.move(file, file.resolveSibling("main.pdt"));
                return List.of();
            }),
            new Remedy(
                    "saving/notepad-unicode.pdt",
                    "unicode-file",
                    "save as ANSI",
                    file -> saveAsAnsi(file, StandardCharsets.UTF_16, text -> text)),
            new Remedy(
                    "events/accepted/EVENTS.DAT",
                    "unicode-file",
                    "save as ANSI",
                    file -> saveAsAnsi(file, StandardCharsets.UTF_8, text -> text.substring(1))),
            new Remedy(
                    "saving/word-endash.pdt",
                    "typographic-character",
                    "replace each dash",
                    file -> saveAsAnsi(file, Charset.forName("windows-1252"), text -> text.replace('–', '-'))),
            new Remedy("saving/windows-1250.csv", "assumed-encoding", "import with --encoding", file -> {
                Path source = imported(file, "--encoding", "windows-1250");
                assertTrue(Files.readString(source).contains("Łąka"));
                return List.of(source);
            }),
            new Remedy("terrain/flawed-rows.csv", "unknown-columns", "give the column a meaning", file -> {
                Path source = imported(file);
                String layout = Files.readString(source);
                assertTrue(layout.contains("column \"Notes\""), layout);
                Files.writeString(source, layout.replace("column \"Notes\"", "column \"Notes\" as description"));
                return List.of(source);
            }),
            new Remedy("terrain/twins/Types.csv", "twins-differ", "name it alone", List::of));

    private FileRemedies() {}

    private static List<Path> installEvents(Path game) throws IOException {
        Path stray = game.resolve("EVENTS.DAT");
        Run.in(game, "install", imported(stray).toString(), "--to", ".").succeeded();
        Files.delete(stray);
        return List.of();
    }

    private static Path imported(Path file, String... options) {
        Path source = file.getParent().resolveSibling("imported.cws");
        Run.in(
                file.getParent(),
                Stream.concat(Stream.of("import", file.toString(), "-o", source.toString()), Stream.of(options))
                        .toArray(String[]::new));
        return source;
    }

    private static List<Path> saveAsAnsi(Path file, Charset own, UnaryOperator<String> edit) throws IOException {
        Files.writeString(file, edit.apply(Files.readString(file, own)), Charset.forName("windows-1252"));
        return List.of();
    }
}
