package org.cws.dsl.cli;

import java.util.Locale;
import java.util.Optional;
import org.cws.dsl.compiler.AllowAnnotations;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Risk;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.Formats;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cws explain}. */
@Command(description = "Say what an error or warning means, what the game would do, and how to mend it.")
final class ExplainCommand extends Subcommand {
    @Parameters(
            paramLabel = "CODE",
            arity = "0..1",
            description = "The code in a problem's brackets. Without one, list all codes.")
    private String id;

    @Override
    public Integer call() {
        if (id == null) {
            for (Catalog catalog : Formats.LANGUAGE.catalogs()) {
                console().say(catalog.topic());
                catalog.codes().forEach(code -> console().say("  " + heading(code)));
            }
            return Status.DONE;
        }
        Optional<Code> code = Formats.LANGUAGE.code(id.toLowerCase(Locale.ROOT));
        if (code.isEmpty()) {
            console()
                    .fail("there is no problem with the code " + Wording.quoted(id)
                            + Spelling.nearest(
                                            id,
                                            Formats.LANGUAGE.codes().stream()
                                                    .map(Code::id)
                                                    .toList())
                                    .map(meant -> "; did you mean '" + meant + "'?")
                                    .orElse("; 'cws explain' lists them"));
            return Status.FAILED;
        }
        console().say(heading(code.get()));
        console().say("");
        code.get().explanation().replaceAll("(.{1,80})(?: |$)", "$1\n").lines().forEach(console()::say);
        String annotation = AllowAnnotations.of(code.get());
        if (code.get().risk() != Risk.NONE) {
            console().say("");
            console().say("If you mean it, write " + annotation + " before what it is about, and it builds.");
            console().say("For a game's own files or a pack, 'cws import' makes a .cws file that builds.");
        } else if (code.get().severity() == Severity.WARNING) {
            console().say("");
            console().say("To silence it in one place, write " + annotation + " before what it is about.");
        }
        return Status.DONE;
    }

    private static String heading(Code code) {
        return code.severity().word() + "[" + code.id() + "]";
    }
}
