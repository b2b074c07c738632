package org.cws.dsl.ui.wizards;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.ImportSummary;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.sheets.SheetImport;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.project.ProjectSetup;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.wizards.newresource.BasicNewProjectResourceWizard;

/** Turns a game's own files into a source, in a project that is created if need be. */
public final class ImportWizard extends Wizard implements IImportWizard, IExecutableExtension {
    private static final String TITLE = "Import Game Data";

    private ImportPage page;
    private IConfigurationElement declaration;

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        declaration = element;
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle(TITLE);
        setNeedsProgressMonitor(true);
        setDefaultPageImageDescriptor(Icons.descriptor("banner"));
        page = new ImportPage(Optional.ofNullable(Adapters.adapt(selection.getFirstElement(), IResource.class))
                .map(IResource::getProject));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        List<LegacyData.FileSet> sets = page.sets();
        String name = page.definitionName();
        IFile file = page.target();
        Optional<Path> lists = page.lists();
        Optional<SheetImport> sheets =
                lists.map(path -> new SheetImport(List.of(path), page.encoding(), path.resolveSibling(file.getName())));
        Optional<LegacyImport> result = Background.run(
                getContainer(),
                TITLE,
                monitor -> write(
                        sheets.isPresent() ? sheets.get().alone(name) : LegacyImport.of(Formats.LANGUAGE, sets, name),
                        file,
                        monitor));
        if (result.isEmpty()) {
            return false;
        }
        // The editor shows the other warnings. A repair leaves no trace there.
        List<Diagnostic> flaws = result.get().diagnostics().stream()
                .filter(flaw -> lists.isPresent()
                        || flaw.isError()
                        || !flaw.details().repair().isEmpty())
                .toList();
        Path folder = lists.orElseGet(() -> sets.get(0).files().get(0)).getParent();
        if (result.get().source().isEmpty()) {
            String message = "Nothing was imported, because " + result.get().whyNoSource() + ".";
            ErrorReporting.show(MessageDialog.ERROR, TITLE, message, ErrorReporting.render(flaws, folder));
            return false;
        }
        String imported = "Imported " + ImportSummary.of(result.get().source().get(), Formats.PARSER) + ", into "
                + file.getName() + ".";
        if (flaws.stream().anyMatch(Diagnostic::isError)) {
            String message = imported + "\n\nThe files that were read have errors, which you can now mend there.";
            ErrorReporting.show(MessageDialog.WARNING, TITLE, message, ErrorReporting.render(flaws, folder));
        } else if (!flaws.isEmpty()) {
            String message = imported + "\n\nYour own files are unchanged. This is what import mended or assumed:";
            ErrorReporting.show(MessageDialog.INFORMATION, TITLE, message, inSentences(flaws));
        }
        sets.forEach(GameFolderDialog::remember);
        BasicNewProjectResourceWizard.updatePerspective(declaration);
        SourceFiles.pathOf(file).ifPresent(ProjectSetup::reveal);
        Optional.ofNullable(Editors.activePage().getActiveEditor()).ifPresent(editor -> editor.getEditorSite()
                .getActionBars()
                .getStatusLineManager()
                .setMessage(imported));
        return true;
    }

    /** Flaws that have one remedy share a paragraph, which ends with it. */
    private static String inSentences(List<Diagnostic> flaws) {
        Map<String, String> byRemedy = flaws.stream()
                .collect(Collectors.groupingBy(
                        flaw -> flaw.details().repair().isEmpty()
                                ? flaw.details().help()
                                : "import " + flaw.details().repair(),
                        LinkedHashMap::new,
                        Collectors.mapping(ImportWizard::withItsPlace, Collectors.joining("\n"))));
        return byRemedy.entrySet().stream()
                .map(group -> group.getValue()
                        + (group.getKey().isEmpty() ? "" : "\n" + ErrorReporting.sentence(group.getKey())))
                .collect(Collectors.joining("\n\n"));
    }

    private static String withItsPlace(Diagnostic flaw) {
        String sentence = ErrorReporting.sentence(Wording.visible(flaw.message()));
        return sentence.contains(String.valueOf(flaw.span().path().getFileName()))
                ? sentence
                : sentence + " (" + flaw.span().fileAndLine() + ")";
    }

    private static LegacyImport write(LegacyImport result, IFile file, IProgressMonitor monitor) throws CoreException {
        if (result.source().isPresent()) {
            byte[] content = result.source().get().getBytes(StandardCharsets.UTF_8);
            ProjectSetup.openAndFill(file.getProject(), null, monitor, progress -> ProjectSetup.create(file, content));
        }
        return result;
    }
}
