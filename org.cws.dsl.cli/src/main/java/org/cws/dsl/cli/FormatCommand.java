package org.cws.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Formats;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.format.SourceFormatter;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws format}. */
@Command(description = "Lay sources out, keeping their comments and meaning.")
final class FormatCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            defaultValue = ".",
            description = "Sources, or folders to search for them. Default: the current folder.")
    private List<String> paths;

    @Option(names = "--check", description = "Change nothing; exit with 1 if a source is not formatted.")
    private boolean checkOnly;

    @Override
    public Integer call() throws FileFailure {
        Diagnostics diagnostics = new Diagnostics();
        List<String> outcomes = new ArrayList<>();
        for (Path file : sources(paths)) {
            Optional<DecodedText> decoded = Workspace.decode(file, diagnostics);
            Optional<ParsedSource> source =
                    decoded.map(text -> Formats.PARSER.parse(new SourceText(file, text.text())));
            source.ifPresent(parsed -> diagnostics.addAll(parsed.diagnostics()));
            Optional<String> formatted = source.flatMap(SourceFormatter::format);
            if (formatted.isEmpty()) {
                outcomes.add(console().shown(file) + " is left as it is, because of its errors");
            } else if (!formatted.get().equals(decoded.get().text())) {
                if (!checkOnly) {
                    SafeOutput.write(file, decoded.get().encode(formatted.get()));
                }
                outcomes.add(
                        checkOnly
                                ? console().shown(file) + " is not formatted"
                                : "Formatted " + console().shown(file));
            }
        }
        console().report(diagnostics.list());
        outcomes.forEach(console()::say);
        return diagnostics.hasErrors() || checkOnly && !outcomes.isEmpty() ? Status.FLAWED : Status.DONE;
    }
}
