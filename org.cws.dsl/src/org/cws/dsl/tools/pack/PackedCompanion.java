package org.cws.dsl.tools.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Companions;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.PackedDefinition;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.tools.preview.Report;

/** What goes into a definition's pack beside it, such as a scenario's events, with its files in the pack. */
record PackedCompanion(Compiled<?> definition, List<Diagnostic> allowedCrashes, List<OutputFile> files) {
    static Optional<PackedCompanion> of(PackedDefinition packed) throws Failure {
        Companions companions = Companions.of(packed.declaration(), packed.workspace());
        Optional<Compiler.Result> compiled = companions.compile();
        if (compiled.isEmpty()) {
            return Optional.empty();
        }
        Compiler.Result result = compiled.get();
        Optional<Diagnostic> error = Diagnostic.firstError(result.diagnostics());
        if (error.isPresent()) {
            throw SharedSources.refusal(error.get(), error.get().span().path().getFileName());
        }
        Compiled<?> definition = result.definition().orElseThrow();
        List<OutputFile> files = new ArrayList<>();
        definition
                .files()
                .forEach(file -> files.add(
                        new OutputFile(Companions.folderOf(definition.format().schema()) + file.name(), file.bytes())));
        Report.run(
                companions.declarations().get(0),
                packed.workspace(),
                (title, page) -> files.add(new OutputFile(reportOf(definition), page.bytes())));
        return Optional.of(new PackedCompanion(definition, result.allowedCrashes(), files));
    }

    /** What the pack's README says of it, after the definition's own steps. */
    String byHand() {
        return GameFormat.of(definition.format())
                .installRules()
                .map(rules -> rules.byHandAsCompanion(definition, reportOf(definition)))
                .orElse("");
    }

    private static String reportOf(Compiled<?> definition) {
        return definition.format().schema().keyword() + ".html";
    }
}
