package org.cws.dsl.cli;

import java.util.Locale;
import java.util.Optional;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cws explain}. */
@Command(description = "Say what a diagnostic means, what the game would do, and how to mend it.")
final class ExplainCommand extends Subcommand {
    @Parameters(
            paramLabel = "CODE",
            arity = "0..1",
            description = "The code in a diagnostic's brackets. Without one, list all codes.")
    private String id;

    @Override
    public Integer call() {
        if (id == null) {
            for (Catalog catalog : Formats.catalogs()) {
                console().say(catalog.topic());
                catalog.codes().forEach(code -> console().say("  " + heading(code)));
            }
            return Status.DONE;
        }
        Optional<Code> code = Formats.code(id.toLowerCase(Locale.ROOT));
        if (code.isEmpty()) {
            console()
                    .fail("there is no diagnostic with the code " + Wording.quoted(id)
                            + Spelling.nearest(
                                            id,
                                            Formats.codes().stream()
                                                    .map(Code::id)
                                                    .toList())
                                    .map(meant -> "; did you mean '" + meant + "'?")
                                    .orElse("; 'cws explain' lists them"));
            return Status.FAILED;
        }
        console().say(heading(code.get()));
        console().say("");
        code.get().explanation().replaceAll("(.{1,80})(?: |$)", "$1\n").lines().forEach(console()::say);
        if (code.get().severity() == Severity.WARNING) {
            console().say("");
            console()
                    .say("To silence it for one element, write @allow("
                            + code.get().id() + ") before that.");
        }
        return Status.DONE;
    }

    private static String heading(Code code) {
        return code.severity().word() + "[" + code.id() + "]";
    }
}
