package org.cws.dsl.cli;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.syntax.GrammarRules;

/** Loads the grammar on a second thread while the call is read and the formats load: it is a third of a small check. */
final class GrammarPreload {
    private static final Set<String> COMMANDS = Set.of("build", "check");

    private final Optional<CompletableFuture<Void>> loading;

    GrammarPreload(String... arguments) {
        loading = arguments.length > 0 && COMMANDS.contains(arguments[0])
                ? Optional.of(
                        CompletableFuture.runAsync(GrammarRules::keywords, work -> new Thread(work, "grammar").start()))
                : Optional.empty();
    }

    /** Call this before the command runs: EMF's classes can deadlock if two threads initialise them at once. */
    void finish() {
        loading.ifPresent(grammar -> {
            Formats.catalogs(); // Loads the formats meanwhile.
            grammar.join();
        });
    }
}
