package org.cws.dsl.ui.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.install.InstallPlan;
import org.cws.dsl.install.Installation;
import org.cws.dsl.schema.Section;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.text.Wording;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;

/** Puts the files of a source's definition into a game. It remembers a game's folder for each kind of definition. */
public final class InstallIntoGame extends DefinitionTool {
    private static final String TITLE = "Install into Game";

    public InstallIntoGame() {
        super(TITLE, "a mod in a .cws file whose files a game reads");
    }

    @Override
    boolean takes(DefinitionChoice definition) {
        return definition.isInSource()
                && Formats.of(definition.format().schema()).installRules().isPresent();
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog = new ToolDialog(
                shell, TITLE, "The game's own files are kept, and Restore Game brings them back.", candidates);
        Supplier<String> folder = dialog.addPath(
                "&Game folder:", InstallIntoGame::suggestedFolder, parent -> new DirectoryDialog(parent).open());
        if (dialog.open() == Window.OK) {
            Settings.store().setValue(folderKey(dialog.definition()), folder.get());
            Settings.store().setValue(Settings.GAME_FOLDER, folder.get());
            install(shell, dialog.definition(), folder.get());
        }
    }

    /** The last for its kind, or else for a kind that it goes with, as events go into the game of a scenario. */
    private static String suggestedFolder(DefinitionChoice definition) {
        Section kind = definition.format().schema();
        Stream<Section> accompanied = Formats.ALL.stream()
                .filter(format -> format.companion().equals(Optional.of(kind)))
                .map(GameFormat::schema);
        return Stream.concat(Stream.of(kind), accompanied)
                .map(each -> Settings.store().getString(Settings.gameFolderKey(each.keyword())))
                .filter(folder -> !folder.isBlank())
                .findFirst()
                .orElse("");
    }

    private static String folderKey(DefinitionChoice definition) {
        return Settings.gameFolderKey(definition.format().schema().keyword());
    }

    private static void install(Shell shell, DefinitionChoice choice, String folder) {
        Background.run(TITLE, monitor -> choice.select(new Workspace(Formats.LANGUAGE)))
                .ifPresent(selection -> {
                    Optional<Compiled<?>> definition = selection.definition().filter(Compiled::valid);
                    if (definition.isEmpty()) {
                        String errors = ErrorReporting.render(
                                selection.errors(), choice.file().getParent());
                        String message = choice.name() + " has errors, so it is not installed.";
                        ErrorReporting.show(MessageDialog.ERROR, TITLE, message, errors);
                    } else {
                        Background.run(TITLE, monitor -> InstallPlan.of(definition.get(), PathField.parse(folder)))
                                .filter(plan -> isWanted(shell, plan))
                                .ifPresent(plan -> Background.run(TITLE, monitor -> plan.carryOut())
                                        .ifPresent(done -> report(definition.get(), done)));
                    }
                });
    }

    /** No comes first, so that it is what Enter answers. */
    private static boolean isWanted(Shell shell, InstallPlan plan) {
        if (plan.doubt().isEmpty()) {
            return true;
        }
        String question = "The folder " + plan.doubt().get() + ".\n\nInstall there anyway?";
        String[] answers = {IDialogConstants.NO_LABEL, IDialogConstants.YES_LABEL};
        return MessageDialog.open(MessageDialog.QUESTION, shell, TITLE, question, SWT.NONE, answers) == 1;
    }

    private static void report(Compiled<?> definition, Installation done) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add("Installed " + definition.title() + ": "
                + Wording.count(done.files().size(), "file") + ". The originals are in " + done.backup() + ".");
        paragraphs.addAll(done.notes());
        done.warnings().stream().map(ErrorReporting::sentence).forEach(paragraphs::add);
        ErrorReporting.show(MessageDialog.INFORMATION, TITLE, String.join("\n\n", paragraphs), "");
    }
}
