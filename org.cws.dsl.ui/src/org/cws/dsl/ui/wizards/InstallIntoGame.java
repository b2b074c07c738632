package org.cws.dsl.ui.wizards;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.install.InstallPlan;
import org.cws.dsl.tools.install.Installation;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;

/** Puts the files of a definition in the selected or edited source into a game. */
public final class InstallIntoGame extends AbstractHandler {
    private static final String TITLE = "Install into Game";

    @Override
    public Object execute(ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
        Optional<Path> source = Optional.ofNullable(Adapters.adapt(
                        HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IFile.class))
                .filter(SourceFiles::isSource)
                .flatMap(SourceFiles::pathOf)
                .or(() -> Editors.pathOf(HandlerUtil.getActiveEditor(event)).filter(SourceFinder::isSource));
        if (source.isEmpty()) {
            MessageDialog.openInformation(shell, TITLE, "First open or select the source that holds the definition.");
        } else if (PlatformUI.getWorkbench().saveAllEditors(true)) {
            Background.run(TITLE, monitor -> definitionsIn(source.get()))
                    .ifPresent(definitions -> install(shell, definitions));
        }
        return null;
    }

    private static List<Declaration> definitionsIn(Path source) throws Failure {
        List<Declaration> definitions = SourceFiles.definitionsIn(source).stream()
                .filter(definition ->
                        Formats.of(definition.node().member()).installRules().isPresent())
                .toList();
        if (definitions.isEmpty()) {
            throw new UsageError(source.getFileName() + " holds no definition whose files a game reads");
        }
        return definitions;
    }

    private static void install(Shell shell, List<Declaration> definitions) {
        GameFolderDialog dialog = new GameFolderDialog(
                shell, TITLE, "The game's own files are kept, and Restore Game brings them back.", definitions);
        if (dialog.open() != Window.OK) {
            return;
        }
        Path source = dialog.definition().source().path();
        String name = dialog.definition().name();
        Workspace saved = new Workspace(Formats.LANGUAGE);
        Background.run(TITLE, monitor -> SelectedDefinition.of(source + ":" + name, source.getParent(), saved))
                .ifPresent(selection -> {
                    Optional<Compiled<?>> definition = selection.definition().filter(Compiled::valid);
                    if (definition.isEmpty()) {
                        String errors = ErrorReporting.render(selection.errors(), source.getParent());
                        String message = name + " has errors, so it is not installed.";
                        ErrorReporting.show(shell, MessageDialog.ERROR, TITLE, message, errors);
                    } else {
                        Background.run(TITLE, monitor -> InstallPlan.of(definition.get(), dialog.folder()))
                                .filter(plan -> isWanted(shell, plan))
                                .ifPresent(plan -> Background.run(TITLE, monitor -> plan.carryOut())
                                        .ifPresent(done -> report(shell, definition.get(), plan, done)));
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

    private static void report(Shell shell, Compiled<?> definition, InstallPlan plan, Installation done) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add("Installed " + definition.title() + ": "
                + Wording.count(done.files().size(), "file") + ". The originals are in " + done.backup() + ".");
        paragraphs.addAll(plan.delivery().notes());
        done.warnings().stream().map(ErrorReporting::sentence).forEach(paragraphs::add);
        ErrorReporting.show(shell, MessageDialog.INFORMATION, TITLE, String.join("\n\n", paragraphs), "");
    }
}
