package org.cws.dsl.tools.preview;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Merged;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.Versions;
import org.cws.dsl.syntax.DocComments;
import org.cws.dsl.tools.diff.Comparison;
import org.cws.dsl.tools.diff.StatementPairing;
import org.cws.dsl.tools.listing.Listing;
import org.cws.dsl.tools.listing.Listings;
import org.cws.dsl.tools.listing.Listings.Annotated;

/**
 * The page that tells players how a definition differs from another of its kind, and why. Its author's warnings are left out.
 *
 * @param title such as "pdt Borodino5 against Borodino"
 */
public record ComparisonReport(String title, Page page, Listing listing, String fileName) {
    /** Both must be {@link SelectedDefinition#isComparable comparable}, and selected in the workspace. */
    public static ComparisonReport of(SelectedDefinition base, SelectedDefinition subject, Workspace workspace)
            throws UsageError {
        Compiled<?> before = base.definition().orElseThrow();
        Compiled<?> after = subject.definition().orElseThrow();
        Comparison.requireSameKind(before, after);
        return of(after, base, subject, new Compiler(workspace));
    }

    private static <D> ComparisonReport of(
            Compiled<D> after, SelectedDefinition base, SelectedDefinition subject, Compiler compiler) {
        @SuppressWarnings("unchecked") // The two have one format.
        Compiled<D> before = (Compiled<D>) base.definition().orElseThrow();
        String beforeName = before.name() + (before.name().equals(after.name()) ? " (base)" : "");
        Versions<D> versions = new Versions<>(
                before.definition(), beforeName, after.definition(), after.name(), StatementPairing.of(before, after));
        Illustrator.Context context = subject.declaration()
                .map(own -> Pages.context(own, compiler.compile(own), Optional.empty()))
                .orElseGet(() -> Pages.context(subject.diagnostics()));
        Illustrator<D> illustrator = GameFormat.of(after.format()).illustrator();
        String kind = after.format().schema().keyword();
        String comment = context.written().flatMap(DocComments::of).orElse("");
        String file = after.name() + "-against-" + before.name() + ".html";
        String both = after.shownName() + " against " + before.shownName();
        Optional<String> title = illustrator.title(after.definition());
        String summary = title.isPresent() ? both + "." : illustrator.summary(after.definition());
        return new ComparisonReport(
                kind + " " + both,
                new Page(
                        kind,
                        after.name(),
                        title.orElse(both),
                        (summary + " " + comment).strip(),
                        illustrator.comparison(versions, context),
                        context.problems().stream().filter(Diagnostic::isError).toList()),
                Listings.of(annotated(base, compiler), annotated(subject, compiler), versions),
                FileNames.flaw(file).isEmpty() ? file : kind + ".html");
    }

    private static Annotated annotated(SelectedDefinition selection, Compiler compiler) {
        Optional<Merged> merged = selection.declaration().map(compiler::merge);
        return new Annotated(selection.definition().orElseThrow(), merged.map(Merged::lineage));
    }

    public OutputFile file() {
        return OutputFile.text(fileName, HtmlWriter.html(page, listing), StandardCharsets.UTF_8);
    }
}
