package org.cws.dsl.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.InstallRules;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.text.Wording;

/**
 * What installing a definition in a game, or restoring the game, has done.
 *
 * @param files the game's files that were written or deleted
 * @param backup the folder that holds the originals
 * @param warnings what the player should know
 */
public record Installation(List<Path> files, Path backup, List<String> warnings) {

    /** Puts a valid definition's files into a game's folder: all of them or none, and the originals safe first. */
    public static <D> Installation install(Compiled<D> definition, Path game) throws FileFailure {
        if (!definition.valid()) {
            throw new FileFailure(definition.title() + " has errors, so it is not installed");
        }
        InstallRules<D> rules = definition
                .format()
                .installRules()
                .orElseThrow(() -> new FileFailure(
                        "no game reads the files of " + definition.title() + ", so there is nothing to install"));
        requireFolder(game);
        Map<Path, Optional<byte[]>> contents = new LinkedHashMap<>();
        for (OutputFile file :
                rules.files(definition.definition(), name -> GameFiles.read(GameFiles.locate(game, name)))) {
            contents.put(GameFiles.locate(game, file.name()), Optional.of(file.bytes()));
        }
        List<String> warnings = new ArrayList<>(rules.warning().stream().toList());
        if (contents.keySet().stream().noneMatch(Files::exists)) {
            warnings.add("the folder held no "
                    + Wording.anyOf(contents.keySet().stream()
                            .map(file -> file.getFileName().toString())
                            .toList()) + "; check that it is the game's");
        }
        Backup backup = new Backup(game);
        Map<Path, Optional<byte[]>> changes = backup.missingCopies(contents.keySet());
        changes.putAll(rescues(backup, contents, warnings));
        changes.putAll(contents);
        changes.putAll(backup.notes(contents));
        try {
            GameFiles.changeTogether(changes);
        } catch (FileFailure failure) {
            backup.dropIfEmpty();
            throw failure;
        }
        return new Installation(List.copyOf(contents.keySet()), backup.folder(), List.copyOf(warnings));
    }

    /** Brings back every original, byte for byte. The backup stays. */
    public static Installation restore(Path game) throws FileFailure {
        requireFolder(game);
        Backup backup = new Backup(game);
        Map<Path, Optional<byte[]>> originals = backup.originals();
        if (originals.isEmpty()) {
            throw new FileFailure("there is nothing to restore in " + game + ": no install has left a folder "
                    + Backup.FOLDER + " there");
        }
        List<String> warnings = new ArrayList<>();
        Map<Path, Optional<byte[]>> changes = rescues(backup, originals, warnings);
        changes.putAll(originals);
        GameFiles.changeTogether(changes);
        return new Installation(List.copyOf(originals.keySet()), backup.folder(), List.copyOf(warnings));
    }

    private static Map<Path, Optional<byte[]>> rescues(
            Backup backup, Map<Path, Optional<byte[]>> contents, List<String> warnings) throws FileFailure {
        Map<Path, Optional<byte[]>> rescues = backup.rescues(contents);
        rescues.keySet()
                .forEach(copy -> warnings.add(
                        FileNames.stem(copy) + " had been changed by play or by hand; that version is kept as "
                                + backup.folder().getParent().relativize(copy)));
        return rescues;
    }

    /** "A, B and C". */
    public String fileNames() {
        return Wording.allOf(
                files.stream().map(file -> file.getFileName().toString()).toList());
    }

    private static void requireFolder(Path game) throws FileFailure {
        if (!Files.isDirectory(game)) {
            throw new FileFailure(game + " is not a folder; name the one that holds the game's data files");
        }
    }
}
