package org.cws.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.DecodedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws format}. */
@Command(description = "Tidy the layout of .cws files, keeping their comments and meaning.")
final class FormatCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            defaultValue = ".",
            description = "The .cws files, or folders to search for them. Default: the current folder.")
    private List<String> paths;

    @Option(names = "--check", description = "Change nothing; exit with 1 if a file is not formatted.")
    private boolean checkOnly;

    private final Diagnostics diagnostics = new Diagnostics();
    private final List<String> outcomes = new ArrayList<>();

    @Override
    public Integer call() throws Failure {
        List<String> failures = new ArrayList<>();
        boolean allFormatted = true;
        for (Path file : sources(paths)) {
            try {
                allFormatted &= format(file);
            } catch (FileFailure failure) {
                failures.add(failure.getMessage());
            }
        }
        console().report(diagnostics.list());
        outcomes.forEach(console()::say);
        failures.forEach(console()::fail);
        if (!failures.isEmpty()) {
            return Status.FAILED;
        }
        return allFormatted ? statusOf(diagnostics.list()) : Status.FLAWED;
    }

    /** Whether the file is formatted afterwards. */
    private boolean format(Path file) throws FileFailure {
        String name = console().shown(file);
        Optional<DecodedText> decoded = Workspace.decode(file, diagnostics);
        Optional<ParsedSource> source = decoded.map(text -> new Workspace(Formats.LANGUAGE).parse(file, text));
        source.ifPresent(parsed -> diagnostics.addAll(parsed.diagnostics()));
        Optional<String> formatted = source.flatMap(SourceFormatter::format);
        if (formatted.isEmpty()) {
            outcomes.add(name + " is left as it is, because of its errors");
            return false;
        } else if (formatted.get().equals(decoded.get().text())) {
            return true;
        } else if (checkOnly) {
            outcomes.add(name + " is not formatted");
            return false;
        }
        Optional<byte[]> bytes = decoded.get().encode(formatted.get());
        if (bytes.isEmpty()) {
            outcomes.add(name + " is left as it is, because some of its letters would be lost; save it as UTF-8 first");
            return false;
        }
        SafeOutput.write(file, bytes.get());
        outcomes.add("Formatted " + name);
        return true;
    }
}
