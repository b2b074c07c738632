package org.cws.dsl.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.NotepadNames;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import picocli.CommandLine.Option;

/** What all commands share. */
abstract class Subcommand implements Callable<Integer> {
    private Console console;
    private boolean skipped;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    final Subcommand on(Console where) {
        console = where;
        return this;
    }

    final Console console() {
        return console;
    }

    final List<Path> resolve(List<String> paths) {
        return paths.stream().map(console::resolve).toList();
    }

    /** Reports a file or folder that cannot be read or written. The command goes on, and will exit with 2. */
    final void skip(FileFailure failure) {
        console.fail(failure.getMessage());
        skipped = true;
    }

    final boolean hasSkipped() {
        return skipped;
    }

    /** The sources at or below some paths, without those that cannot be opened, which are reported. */
    final List<Path> readableSources(List<Path> paths) throws FileFailure {
        return SourceFinder.find(paths, this::skip).stream().filter(this::opens).toList();
    }

    /** Whether a file can be opened. One that cannot is reported. */
    final boolean opens(Path file) {
        try {
            Files.newByteChannel(file).close();
            return true;
        } catch (IOException cause) {
            skip(new FileFailure("read", file, cause));
            return false;
        }
    }

    /** The sources at or below some paths, of which there must be one. */
    final List<Path> sources(List<String> paths) throws Failure {
        List<Path> sources = readableSources(resolve(paths));
        for (Path path : resolve(paths)) {
            if (Files.isRegularFile(path) && !SourceFinder.isSource(path)) {
                throw new UsageError(console.shown(path) + " is not a .cws file" + NotepadNames.hintForSource(path)
                        + (Formats.LEGACY.accepts(path) ? "; 'cws import' makes one of it" : ""));
            }
        }
        if (sources.isEmpty() && !skipped) {
            throw new UsageError("there is no .cws file in "
                    + Wording.anyOf(paths.stream().map(Wording::quoted).toList())
                    + "; 'cws new' or 'cws import' makes one");
        }
        return sources;
    }

    /** What --force decides. The alternative is the other way out, as in "choose another name". */
    static Overwriting overwriting(boolean force, String alternative) {
        return force
                ? Overwriting.FORCED
                : Overwriting.refused(alternative + ", or add --force to overwrite what is there");
    }

    static int statusOf(List<Diagnostic> diagnostics) {
        return diagnostics.stream().anyMatch(Diagnostic::isError) ? Status.FLAWED : Status.DONE;
    }
}
