package org.cws.dsl.ui.wizards;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.ide.choice.VariantStarter;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.text.Wording;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.project.ProjectSetup;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;

/** Creates a source that already builds. */
public final class NewSourceWizard extends Wizard implements INewWizard {
    private List<DefinitionChoice> definitions;
    private TemplateChoice template;
    private WizardNewFileCreationPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New CWS File");
        setNeedsProgressMonitor(true);
        setDefaultPageImageDescriptor(Icons.descriptor("banner"));
        Optional<Path> near = Optional.ofNullable(Adapters.adapt(selection.getFirstElement(), IResource.class))
                .flatMap(SourceFiles::pathOf)
                .or(() -> Editors.pathOf(Editors.activePage().getActiveEditor()));
        definitions =
                Background.run(getWindowTitle(), monitor -> nearestFirst(near)).orElse(List.of());
        template = new TemplateChoice(definitions);
        page = new FilePage(selection);
        page.setTitle("CWS File");
        page.setDescription("Create a .cws file. The mod in it is named after the file.");
        page.setFileExtension("cws");
        addPage(page);
    }

    /** The definitions of all projects, by how much of their path they share with what is selected or edited. */
    private static List<DefinitionChoice> nearestFirst(Optional<Path> near) {
        return DefinitionChoice.in(SourceFiles.all(), LiveSources.current()).stream()
                .sorted(Comparator.comparingInt(definition -> -near.map(
                                path -> IPath.fromPath(path).matchingFirstSegments(IPath.fromPath(definition.file())))
                        .orElse(0)))
                .toList();
    }

    @Override
    public boolean performFinish() {
        Optional<Path> source = Optional.ofNullable(page.createNewFile()).flatMap(SourceFiles::pathOf);
        source.ifPresent(ProjectSetup::reveal);
        return source.isPresent();
    }

    /** The workbench's page, with the templates in place of its options for linked files. */
    private final class FilePage extends WizardNewFileCreationPage {
        FilePage(IStructuredSelection selection) {
            super("file", selection);
        }

        @Override
        protected void createAdvancedControls(Composite parent) {
            template.createControl(parent, () -> setPageComplete(validatePage()));
        }

        @Override
        protected IStatus validateLinkedResource() {
            return Status.OK_STATUS;
        }

        @Override
        protected void createLinkTarget() {
            // The file is never a link.
        }

        @Override
        protected boolean validatePage() {
            if (!super.validatePage()) {
                return false;
            }
            String name = getFileName();
            Optional<String> flaw = FileNames.flaw(name).map(reason -> "The name " + reason + ".");
            if (flaw.isEmpty() && (name.startsWith(".") || !SourceFinder.isSource(Path.of(name)))) {
                flaw = Optional.of(
                        "The name cannot begin with a dot, or be HISCORE.CWS, which holds the game's high scores.");
            }
            flaw = flaw.or(this::clash);
            flaw.ifPresent(this::setErrorMessage);
            return flaw.isEmpty();
        }

        /** Two definitions of one name in a project would share a folder, and a variant cannot extend its own name. */
        private Optional<String> clash() {
            Optional<Path> project = SourceFiles.pathOf(file().getProject());
            List<DefinitionChoice> rivals = definitions.stream()
                    .filter(other -> project.filter(other.file()::startsWith).isPresent()
                            || template.base().equals(Optional.of(other)))
                    .toList();
            return VariantStarter.namesake(Path.of(getFileName()), rivals)
                    .map(other -> "The mod is named after the file, and there is already "
                            + Wording.indefinite(other.title()) + ".");
        }

        private IFile file() {
            return createFileHandle(getContainerFullPath().append(getFileName()));
        }

        @Override
        protected InputStream getInitialContents() {
            return new ByteArrayInputStream(template.base()
                    .flatMap(base -> SourceFiles.pathOf(file()).map(path -> VariantStarter.text(path, base)))
                    .map(text -> text.getBytes(StandardCharsets.UTF_8))
                    .orElseGet(() -> template.content(DefinitionNames.forFile(Path.of(getFileName())))));
        }
    }
}
