package org.cws.dsl.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.AuditReport;
import org.cws.dsl.games.flashpoint.audit.AuditSignature;
import org.cws.dsl.games.flashpoint.audit.Auditable;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.UsageError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws audit}. */
@Command(description = "Hold a map values bitmap against a terrain set. It informs, and does not fail on stray pixels.")
final class AuditCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "SOURCE", description = "A source, FILE.cws:Name, or a workbook.")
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
            names = "--mark",
            paramLabel = "FILE.png",
            description =
                    "Write the map in gray, with the solid patches of unknown colour in magenta, framed and numbered.")
    private String mark;

    @Option(
            names = "--force",
            description = "Overwrite the file that --mark names, even if the same audit did not write it.")
    private boolean force;

    @Override
    public Integer call() throws Failure {
        Bitmap image = Bitmap.open(console().resolve(bitmap));
        Optional<Path> marked = Optional.ofNullable(mark).map(console()::resolve);
        if (marked.isPresent()) {
            requireWritable(marked.get(), image.file());
        }
        SelectedDefinition selection =
                SelectedDefinition.of(source, console().folder(), new Workspace(Formats.LANGUAGE));
        if (selection.definition().isEmpty() || !selection.errors().isEmpty()) {
            console().report(selection.errors());
            return Status.FLAWED;
        }
        Audit audit = Auditable.audit(selection.definition().get(), image);
        if (marked.isPresent()) {
            AuditSignature signature = AuditSignature.of(selection.definition().get(), image);
            byte[] png = audit.marked(signature);
            overwriting(force, "choose another name").write(marked.get(), png, signature.earlier(png));
        }
        if (format == OutputFormat.JSON) {
            console().say(AuditJson.of(audit));
        } else {
            AuditReport.lines(audit).forEach(console()::say);
            marked.ifPresent(file -> console()
                    .say((audit.patchCount() == 0 ? "There is nothing to mark in " : "Marked them in ")
                            + console().shown(file) + "."));
        }
        return Status.DONE;
    }

    private static void requireWritable(Path marked, Path map) throws Failure {
        try {
            if (!FileNames.hasExtension(marked, "png") || Files.exists(marked) && Files.isSameFile(marked, map)) {
                throw new UsageError("cannot write " + marked + ": --mark takes a .png file other than the bitmap");
            }
        } catch (IOException cause) {
            throw new FileFailure("write", marked, cause);
        }
    }
}
