package org.cws.dsl.tools.pack;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.text.Wording;

/** Writes the note that tells a player what is in a pack, and what to do with it. */
final class PackReadme {
    private PackReadme() {}

    static <D> String of(Compiled<D> definition, List<Diagnostic> allowedCrashes, Optional<PackedCompanion> companion) {
        String withCws = """

                If you have CWS DSL, it does all that, keeps the game's own files, and can
                bring them back. Choose File > Import Game Data, pick this zip file, and then
                choose Game > Install into Game for each mod in it. Or, on the command line:

                    cws install THIS_PACK.zip --to GAME_FOLDER
                    cws restore GAME_FOLDER
                """;
        return """
                %s

                %sThis pack holds the %s. Unpack it into a folder of its own.

                    %s\\        %s
                    %s   what it is like; open it in a web browser
                    source\\       the text that it was made from, with CWS DSL

                %s""".formatted(
                        Wording.visible(definition.shownName()),
                        warning(Stream.concat(
                                        allowedCrashes.stream(),
                                        companion.stream().flatMap(carried -> carried.allowedCrashes().stream()))
                                .toList()),
                        definition.title(),
                        Packer.FILES,
                        Wording.allOf(definition.files(), OutputFile::name),
                        Packer.REPORT,
                        GameFormat.of(definition.format())
                                .installRules()
                                .map(rules -> rules.byHand(definition)
                                        + companion.map(PackedCompanion::byHand).orElse("")
                                        + withCws)
                                .orElse("No game reads these files, so there is nothing to install.\n"));
    }

    private static String warning(List<Diagnostic> crashes) {
        return crashes.isEmpty()
                ? ""
                : crashes.stream()
                        .map(crash -> "- " + Wording.visible(crash.message()) + " ["
                                + crash.code().id() + "]\n")
                        .collect(Collectors.joining(
                                "",
                                "Take care: this can crash, hang or spoil your game. Its author has allowed that:\n",
                                "\n"));
    }
}
