package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.UsageError;

/** What a definition is compared with: one from a list, or else what the user has typed. */
record Baseline(Optional<DefinitionChoice> listed, String typed) {
    SelectedDefinition select(Workspace workspace) throws Failure {
        if (listed.isPresent()) {
            return listed.get().select(workspace);
        } else if (typed.isBlank()) {
            throw new UsageError("name what to compare with: a .cws file, a game's file or folder, or a pack");
        }
        return SelectedDefinition.of(typed.strip().replace("\"", ""), Path.of(""), workspace);
    }
}
