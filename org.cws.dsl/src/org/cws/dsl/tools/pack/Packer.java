package org.cws.dsl.tools.pack;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.PackedDefinition;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.Pack;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.tools.preview.Report;

/** Packs a definition with its data files, its report, its sources and a note on installing it. */
public final class Packer {
    static final String FILES = "files";
    static final String REPORT = "report.html";

    private Packer() {}

    /** Writes the pack whole or not at all. It may replace an earlier pack, but no other file. */
    public static Pack write(Declaration declaration, Path target) throws Failure {
        return write(declaration, target, () -> false);
    }

    /**
     * The same for a user who may cancel.
     *
     * @throws CancellationException with nothing written
     */
    public static Pack write(Declaration declaration, Path target, BooleanSupplier cancelled) throws Failure {
        if (!FileNames.hasExtension(target, "zip")) {
            throw new UsageError(target + " cannot be a pack: its name must end in .zip");
        } else if (Files.exists(target) && !isEarlierPack(target)) {
            throw new UsageError(target + " exists already, and is no pack; choose another name");
        }
        Pack pack = of(declaration);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        pack.write(target);
        return pack;
    }

    /** All else is made from the sources as they are packed, so that it holds nothing that they have lost. */
    private static Pack of(Declaration declaration) throws Failure {
        List<OutputFile> sources = SharedSources.of(declaration.source());
        String main = sources.get(0).name();
        PackedDefinition packed = new PackedDefinition(
                new Pack(declaration.name(), main, sources), Path.of(Pack.SOURCES), Formats.LANGUAGE);
        Compiled<?> definition = packed.read(declaration.name(), new Diagnostics())
                .orElseThrow(() -> new UsageError(declaration + " has errors, so it is not packed"));
        List<OutputFile> files = new ArrayList<>();
        files.add(OutputFile.windowsText("README.txt", PackNote.of(definition), StandardCharsets.UTF_8));
        Report.run(
                packed.declaration(),
                packed.workspace(),
                (title, page) -> files.add(new OutputFile(REPORT, page.bytes())));
        definition.files().forEach(file -> files.add(new OutputFile(FILES + "/" + file.name(), file.bytes())));
        files.addAll(sources);
        return new Pack(declaration.name(), main, files);
    }

    private static boolean isEarlierPack(Path file) {
        try {
            Pack.read(file);
            return true;
        } catch (FileFailure other) {
            return false;
        }
    }
}
