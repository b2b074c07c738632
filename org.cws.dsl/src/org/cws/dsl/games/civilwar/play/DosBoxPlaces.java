package org.cws.dsl.games.civilwar.play;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;

/** Knows where DOSBox, DOSBox Staging and DOSBox-X are installed, and what their programs are called. */
record DosBoxPlaces(Map<String, String> environment) {
    /** In the order of preference. */
    private static final List<String> PROGRAMS =
            List.of("DOSBOX", "DOSBOX.EXE", "DOSBOX-STAGING", "DOSBOX-X", "DOSBOX-X.EXE");

    /** The first program on the path, or else in a folder that an installer makes. */
    Optional<Path> usualProgram() {
        Stream<Path> installed = Stream.of(
                        paths("ProgramFiles(x86)"),
                        paths("ProgramFiles"),
                        paths("LOCALAPPDATA").map(folder -> folder.resolve("Programs")),
                        paths("SystemDrive").map(drive -> Path.of(drive + File.separator)),
                        Stream.of(Path.of("/Applications")),
                        paths("HOME").map(folder -> folder.resolve("Applications")))
                .flatMap(parents -> parents.flatMap(DosBoxPlaces::entries))
                .filter(entry ->
                        Files.isDirectory(entry) && FileNames.folded(entry).startsWith("DOSBOX"))
                .sorted(Comparator.comparing(entry -> !FileNames.folded(entry).startsWith("DOSBOX-0.74")));
        return Stream.concat(paths("PATH"), installed)
                .flatMap(place -> programAt(place).stream())
                .findFirst();
    }

    /** The place is the program itself, its folder, or a Mac's application. */
    static Optional<Path> programAt(Path place) {
        Stream<Path> candidates = Files.isDirectory(place)
                ? Stream.of(place, place.resolve("Contents/MacOS"))
                        .flatMap(DosBoxPlaces::entries)
                        .filter(entry -> PROGRAMS.contains(FileNames.folded(entry)))
                        .sorted(Comparator.comparing(entry -> PROGRAMS.indexOf(FileNames.folded(entry))))
                : Stream.of(place);
        return candidates.filter(Files::isRegularFile).findFirst().map(Path::toAbsolutePath);
    }

    /** Windows spells its variables in any case, and may quote their entries. */
    Stream<Path> paths(String variable) {
        return environment.entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(variable))
                .flatMap(entry -> Stream.of(entry.getValue().replace("\"", "").split(File.pathSeparator)))
                .filter(entry -> !entry.isBlank())
                .flatMap(DosBoxPlaces::path);
    }

    private static Stream<Path> entries(Path folder) {
        try {
            return SourceFinder.entries(folder).stream();
        } catch (FileFailure unreadable) {
            return Stream.empty();
        }
    }

    private static Stream<Path> path(String entry) {
        try {
            return Stream.of(Path.of(entry));
        } catch (InvalidPathException garbled) {
            return Stream.empty();
        }
    }
}
