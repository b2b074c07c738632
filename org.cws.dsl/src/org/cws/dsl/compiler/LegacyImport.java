package org.cws.dsl.compiler;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Limits;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Span;

/**
 * Legacy files as the text of one source.
 *
 * @param source nothing if some of the files could not be read
 * @param diagnostics what the files break; a flaw that was repaired or allowed is only a warning
 */
public record LegacyImport(Optional<String> source, List<Diagnostic> diagnostics) {
    /** Several sets become several declarations, whose names end in their kind unless their game names them. */
    public static LegacyImport of(Language language, List<LegacyData.FileSet> sets, String name) throws FileFailure {
        Diagnostics found = new Diagnostics();
        Names names = new Names();
        List<Compiled<?>> definitions = new ArrayList<>();
        for (LegacyData.FileSet set : sets) {
            String own = sets.size() == 1
                    ? name
                    : set.ownName().orElse(name + " " + set.format().schema().keyword());
            set.readForImport(names.claim(own, "Imported"), found).ifPresent(definitions::add);
        }
        Optional<String> source = definitions.size() < sets.size()
                ? Optional.empty()
                : Optional.of(SourcePrinter.print(
                                ImportedDeclarations.of(definitions, names.claim(name + " settings", "Imported")),
                                language.parser()))
                        .map(text -> NumberComments.addedTo(text, language.parser()))
                        .map(text -> AllowAnnotations.addedTo(text, Path.of("imported.cws"), new Workspace(language)));
        if (source.filter(text -> text.getBytes(StandardCharsets.UTF_8).length > Limits.SOURCE_BYTES)
                .isPresent()) {
            found.add(LanguageCodes.TOO_LARGE.at(
                    Span.wholeFile(sets.get(0).files().get(0)),
                    "the .cws file would be larger than the limit of " + (Limits.SOURCE_BYTES >> 20) + " MB"));
            source = Optional.empty();
        }
        Optional<String> written = source;
        List<Diagnostic> diagnostics = found.list().stream()
                .map(flaw -> written.map(text -> kept(flaw, text)).orElse(flaw))
                .map(flaw -> flaw.isError() && !flaw.details().repair().isEmpty() ? flaw.as(Severity.WARNING) : flaw)
                .toList();
        return new LegacyImport(source, diagnostics);
    }

    /** The files come back whole, so an error that can be allowed does not hold up the import. */
    private static Diagnostic kept(Diagnostic flaw, String source) {
        if (!flaw.isAllowableError() || !flaw.isUnrepairedError()) {
            return flaw;
        }
        String annotation = AllowAnnotations.of(flaw.code());
        return flaw.repair(
                source.contains(annotation)
                        ? "keeps it, and writes " + annotation
                        : "keeps the values that the files have");
    }

    /** Why there is no source, as the end of a sentence. */
    public String whyNoSource() {
        return diagnostics.stream().anyMatch(Diagnostic::isError)
                ? "these errors would lose a part of the files"
                : "some of the data was not found";
    }
}
