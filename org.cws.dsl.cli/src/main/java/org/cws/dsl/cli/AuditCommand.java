package org.cws.dsl.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.AuditReport;
import org.cws.dsl.games.flashpoint.audit.AuditSignature;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.games.flashpoint.audit.HexChanges;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.TerrainFormat;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.UsageError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws audit}. */
@Command(description = "Read a map values bitmap hex by hex, and say what to mend. It does not fail on what it finds.")
final class AuditCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "TERRAIN",
            description = "A terrain set: FILE.cws, FILE.cws:Name, or a workbook.")
    private String source;

    @Parameters(index = "1", paramLabel = "BITMAP.png", description = "The map values bitmap.")
    private String bitmap;

    @Option(
            names = "--format",
            paramLabel = "text|json",
            defaultValue = "text",
            description = "With json, print one object.")
    private OutputFormat format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PAGE.html",
            description = "Write the map, its values and its problems as one web page.")
    private String output;

    @Option(
            names = "--against",
            paramLabel = "OTHER",
            description = "Show the hexes that differ from those of another terrain set, or of another .png bitmap.")
    private String against;

    @Option(
            names = "--mark",
            paramLabel = "FILE.png",
            description =
                    "Write the map in gray, with the solid patches of unknown colour in magenta, framed and numbered.")
    private String mark;

    @Option(
            names = "--force",
            description = "Overwrite the file that -o or --mark names, even if the same audit did not write it.")
    private boolean force;

    @Override
    public Integer call() throws Failure {
        Bitmap image = Bitmap.open(console().resolve(bitmap));
        Optional<Bitmap> otherImage =
                against != null && against.toLowerCase(Locale.ROOT).endsWith(".png")
                        ? Optional.of(Bitmap.open(console().resolve(against)))
                        : Optional.empty();
        List<Bitmap> images =
                Stream.concat(Stream.of(image), otherImage.stream()).toList();
        Optional<Path> marked = target(mark, "png", "--mark takes a .png file other than the bitmap", images);
        Optional<Path> page = target(output, "html", "-o takes an .html file", images);
        Bitmap.Decoding decoding = image.startDecoding();
        Optional<Compiled<?>> terrain = select(source);
        Optional<Compiled<?>> otherTerrain = against == null || otherImage.isPresent() ? terrain : select(against);
        if (terrain.isEmpty() || otherTerrain.isEmpty()) {
            return Status.FLAWED;
        }
        Audit audit = new Audit((TerrainSet) terrain.get().definition(), decoding.await());
        Optional<HexChanges> changes = Optional.empty();
        if (against != null) {
            Audit other = new Audit(
                    (TerrainSet) otherTerrain.get().definition(),
                    otherImage.isPresent() ? otherImage.get().decode() : audit.pixels(),
                    Optional.of(audit));
            changes = Optional.of(HexChanges.between(new File(against).getName(), other.map(), audit.map()));
        }
        AuditSignature signature = AuditSignature.of(terrain.get(), image);
        if (marked.isPresent()) {
            write(marked.get(), audit.marked(signature), signature);
        }
        if (page.isPresent()) {
            write(page.get(), audit.page(changes, signature), signature);
        }
        if (format == OutputFormat.JSON) {
            console().say(AuditJson.of(audit, changes));
        } else {
            AuditReport.lines(audit, changes).forEach(console()::say);
            marked.ifPresent(file -> console()
                    .say((audit.patchCount() == 0 ? "There is nothing to mark in " : "Marked the patches in ")
                            + console().shown(file) + "."));
            page.ifPresent(file -> console().say("Wrote " + console().shown(file) + "."));
        }
        return Status.DONE;
    }

    /** A terrain set; nothing if it has errors, which are then reported. */
    private Optional<Compiled<?>> select(String argument) throws Failure {
        SelectedDefinition selection = SelectedDefinition.of(
                argument, console().folder(), new Workspace(Formats.LANGUAGE), TerrainFormat.class::isInstance);
        if (selection.definition().isEmpty() || !selection.errors().isEmpty()) {
            console().report(selection.errors());
            return Optional.empty();
        } else if (!(selection.definition().get().definition() instanceof TerrainSet)) {
            throw new UsageError(
                    selection.definition().get().title() + " is no terrain set, so it has no colours to audit");
        }
        return selection.definition();
    }

    private void write(Path file, byte[] content, AuditSignature signature) throws FileFailure {
        overwriting(force, "choose another name").write(file, content, signature.earlier(content));
    }

    /** The file that an option names, which must be of its kind and none of the bitmaps. */
    private Optional<Path> target(String name, String extension, String rule, List<Bitmap> images) throws Failure {
        if (name == null) {
            return Optional.empty();
        }
        Path file = console().resolve(name);
        try {
            for (Bitmap image : images) {
                if (!FileNames.hasExtension(file, extension)
                        || Files.exists(file) && Files.isSameFile(file, image.file())) {
                    throw new UsageError("cannot write " + file + ": " + rule);
                }
            }
        } catch (IOException cause) {
            throw new FileFailure("write", file, cause);
        }
        return Optional.of(file);
    }
}
