package org.cws.dsl.ui.wizards;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.project.ProjectSetup;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;
import org.eclipse.ui.wizards.newresource.BasicNewProjectResourceWizard;

/** Creates a project with one source that already builds. */
public final class NewProjectWizard extends Wizard implements INewWizard, IExecutableExtension {
    private static final String TITLE = "New CWS Project";

    private final TemplateChoice template = new TemplateChoice(List.of());
    private final WizardNewProjectCreationPage page = new WizardNewProjectCreationPage("project") {
        @Override
        public void createControl(Composite parent) {
            super.createControl(parent);
            template.createControl((Composite) getControl(), () -> {});
        }
    };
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
        page.setTitle("CWS Project");
        page.setDescription("Create a project whose game files are built whenever you save.");
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IProject project = page.getProjectHandle();
        URI location = page.useDefaults() ? null : page.getLocationURI();
        String name = TemplateChoice.definitionName(project.getName());
        IFile file = project.getFile(name + (SourceFinder.isSource(Path.of(name + ".cws")) ? ".cws" : "1.cws"));
        Optional<Path> source = Background.run(getContainer(), TITLE, monitor -> {
            ProjectSetup.openAndFill(project, location, monitor, progress -> {
                if (!file.exists()) {
                    ProjectSetup.create(file, template.content(name));
                }
            });
            return SourceFiles.pathOf(file).orElseThrow();
        });
        source.ifPresent(path -> {
            BasicNewProjectResourceWizard.updatePerspective(declaration);
            ProjectSetup.reveal(path);
        });
        return source.isPresent();
    }
}
