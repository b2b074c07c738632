package org.cws.dsl.cli;

import java.nio.file.Path;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.Pack;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.tools.pack.Packer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws pack}. */
@Command(description = "Make one zip file of a mod, for someone who has only the game.")
final class PackCommand extends Subcommand {
    @Parameters(paramLabel = "FILE.cws[:Name]", description = "A .cws file, with the mod's name if it holds several.")
    private String source;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MOD.zip",
            required = true,
            description = "The pack to write. It may replace an earlier pack of the same mod.")
    private String output;

    @Option(names = "--force", description = "Overwrite any other file of that name too.")
    private boolean force;

    @Override
    public Integer call() throws Failure {
        SelectedDefinition selection =
                SelectedDefinition.of(source, console().folder(), new Workspace(Formats.LANGUAGE));
        console().report(selection.diagnostics());
        if (selection.definition().filter(Compiled::valid).isEmpty()) {
            console().fail("nothing is packed, because of the errors");
            return Status.FLAWED;
        }
        Declaration declaration = selection
                .declaration()
                .orElseThrow(
                        () -> new UsageError("a pack is made from a .cws file; 'cws import' makes one of " + source));
        Path target = console().resolve(output);
        Pack pack = Packer.write(declaration, target, overwriting(force, "choose another name"), () -> false);
        console().say(Packer.summary(pack, console().shown(target)));
        return Status.DONE;
    }
}
