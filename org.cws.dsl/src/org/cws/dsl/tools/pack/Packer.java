package org.cws.dsl.tools.pack;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.PackedDefinition;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.EarlierOutput;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.io.Pack;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.preview.Report;

/** Packs a definition with its data files, its report, its sources and a note on installing it. */
public final class Packer {
    static final String FILES = "files";
    static final String REPORT = "report.html";

    private Packer() {}

    /**
     * Writes the pack whole or not at all.
     *
     * @throws CancellationException with nothing written
     */
    public static Pack write(Declaration declaration, Path target, Overwriting overwriting, BooleanSupplier cancelled)
            throws Failure {
        if (!FileNames.hasExtension(target, "zip")) {
            throw new UsageError(target + " cannot be a pack: its name must end in .zip");
        }
        Pack pack = of(declaration);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        pack.write(
                target,
                overwriting,
                new EarlierOutput("a pack that cws made of " + declaration, file -> isPackOf(declaration, file)));
        return pack;
    }

    /** Tells the user what was packed, and where. */
    public static String summary(Pack pack, String place) throws FileFailure {
        PackedDefinition packed = new PackedDefinition(pack, Path.of(Pack.SOURCES), Formats.LANGUAGE);
        return "Packed " + packed.declaration()
                + packed.companion()
                        .map(companion -> " and " + companion.declaration())
                        .orElse("")
                + " as " + place + ", with " + Wording.count(pack.sources().size(), ".cws file")
                + ", its report and a note on installing it.";
    }

    /** All else is made from the sources as they are packed, so that it holds nothing that they have lost. */
    private static Pack of(Declaration declaration) throws Failure {
        List<OutputFile> sources = SharedSources.of(declaration.source());
        String main = sources.get(0).name();
        PackedDefinition packed = new PackedDefinition(
                new Pack(declaration.name(), main, sources), Path.of(Pack.SOURCES), Formats.LANGUAGE);
        Compiler.Result result = new Compiler(packed.workspace()).compile(packed.declaration());
        Compiled<?> definition = result.definition()
                .filter(Compiled::valid)
                .orElseThrow(() -> new UsageError(declaration + " has errors, so it is not packed"));
        Optional<PackedCompanion> companion = PackedCompanion.of(packed);
        List<OutputFile> files = new ArrayList<>();
        files.add(OutputFile.windowsText(
                "README.txt", PackReadme.of(definition, result.allowedCrashes(), companion), StandardCharsets.UTF_8));
        Report.run(
                packed.declaration(),
                packed.workspace(),
                (title, page) -> files.add(new OutputFile(REPORT, page.bytes())));
        definition.files().forEach(file -> files.add(new OutputFile(FILES + "/" + file.name(), file.bytes())));
        companion.ifPresent(carried -> files.addAll(carried.files()));
        files.addAll(sources);
        return new Pack(declaration.name(), main, files);
    }

    /** One that was zipped again may hold more than its manifest lists. */
    private static boolean isPackOf(Declaration declaration, Path file) {
        try {
            Pack pack = Pack.read(file);
            return pack.definition().equals(declaration.name())
                    && GameFiles.holds(file, Optional.of(pack.bytes()))
                    && new PackedDefinition(pack, file, Formats.LANGUAGE)
                                    .declaration()
                                    .kind()
                            == declaration.kind();
        } catch (FileFailure other) {
            return false;
        }
    }
}
