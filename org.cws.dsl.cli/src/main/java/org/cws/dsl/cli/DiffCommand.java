package org.cws.dsl.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.tools.diff.Comparison;
import org.cws.dsl.tools.diff.Difference;
import org.cws.dsl.tools.diff.VariantSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws diff}. */
@Command(description = "Compare two mods of one kind. Prints nothing and exits with 0 if they are equal.")
final class DiffCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "A",
            description = "A game's files, a pack, a .cws file with one mod, or FILE.cws:Name.")
    private String first;

    @Parameters(index = "1", paramLabel = "B", description = "Likewise.")
    private String second;

    @Option(
            names = "--format",
            paramLabel = "text|json",
            defaultValue = "text",
            description = "With json, print one array.")
    private OutputFormat format;

    @Option(
            names = "--as-variant",
            description = "Print B as a variant that extends A, to be saved as a .cws file in the current folder.")
    private boolean asVariant;

    @Override
    public Integer call() throws Failure {
        if (asVariant && format == OutputFormat.JSON) {
            throw new UsageError("--as-variant prints a .cws file, so it does not go with --format json");
        }
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        SelectedDefinition base = SelectedDefinition.of(first, console().folder(), workspace);
        SelectedDefinition other = SelectedDefinition.of(second, console().folder(), workspace);
        Diagnostics errors = new Diagnostics();
        Stream.of(base, other).forEach(selection -> errors.addAll(selection.comparisonErrors()));
        console().report(errors.list());
        if (!base.isComparable() || !other.isComparable()) {
            return Status.FLAWED;
        }
        Compiled<?> from = base.definition().orElseThrow();
        Compiled<?> to = other.definition().orElseThrow();
        Comparison.requireSameKind(from, to);
        List<Difference> differences = Comparison.between(from, to);
        if (asVariant) {
            console()
                    .out()
                    .print(VariantSource.of(base, to, console().folder(), workspace)
                            .orElseThrow(() -> new UsageError("no variant of " + first + " gives the values of "
                                    + second + "; 'cws import' writes out a game's files in full")));
        } else if (format == OutputFormat.JSON) {
            console().say(json(differences));
        } else {
            differences.forEach(difference -> console().say(difference.text()));
        }
        return differences.isEmpty() && !errors.hasErrors() ? Status.DONE : Status.FLAWED;
    }

    private static JsonArray json(List<Difference> differences) {
        JsonArray array = new JsonArray();
        for (Difference difference : differences) {
            JsonObject object = new JsonObject();
            object.addProperty("change", difference.kind().name().toLowerCase(Locale.ROOT));
            object.addProperty("subject", difference.subject());
            object.addProperty("property", difference.property());
            object.addProperty("from", difference.from());
            object.addProperty("to", difference.to());
            object.addProperty("text", difference.text());
            array.add(object);
        }
        return array;
    }
}
