package org.cws.dsl.ui.wizards;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.project.ProjectSetup;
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
    private final TemplateChoice template = new TemplateChoice();
    private WizardNewFileCreationPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New CWS Source");
        setNeedsProgressMonitor(true);
        setDefaultPageImageDescriptor(Icons.descriptor("banner"));
        page = new FilePage(selection);
        page.setTitle("CWS Source");
        page.setDescription("Create a source. Its definition is named after the file.");
        page.setFileExtension("cws");
        addPage(page);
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
            template.createControl(parent);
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
                        "A source's name cannot begin with a dot, or be HISCORE.CWS, which holds the game's high scores.");
            }
            flaw.ifPresent(this::setErrorMessage);
            return flaw.isEmpty();
        }

        @Override
        protected InputStream getInitialContents() {
            return new ByteArrayInputStream(template.content(DefinitionNames.forFile(Path.of(getFileName()))));
        }
    }
}
