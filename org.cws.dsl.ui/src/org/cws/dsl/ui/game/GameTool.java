package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.play.PlayableScenario;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.swt.widgets.DirectoryDialog;

/** What the tools that run the game share: the scenarios, the game's folder and DOSBox. */
abstract class GameTool extends DefinitionTool {
    GameTool(String title) {
        super(title, "a scenario");
    }

    @Override
    final boolean takes(DefinitionChoice definition) {
        return PlayableScenario.is(definition.format());
    }

    /** It suggests the tool's own last folder, or else one that Play, Install or Import has used. */
    static Supplier<String> addGameFolder(ToolDialog dialog, String key) {
        return dialog.addPath(
                "&Game folder:",
                definition -> Stream.of(
                                key,
                                Settings.PLAY_FOLDER,
                                Settings.gameFolderKey(
                                        definition.format().schema().keyword()))
                        .map(Settings.store()::getString)
                        .filter(folder -> !folder.isBlank())
                        .findFirst()
                        .orElse(""),
                parent -> new DirectoryDialog(parent).open());
    }

    static Optional<Path> preferredPath(String key) throws FileFailure {
        String text = Settings.store().getString(key);
        return text.isBlank() ? Optional.empty() : Optional.of(PathField.parse(text));
    }

    static UsageError withoutDosBox(FileFailure notFound) {
        return new UsageError(ErrorReporting.sentence(notFound.getMessage())
                + "\n\nYou can name DOSBox under Window > Preferences > CWS > Playing.");
    }
}
