package org.cws.dsl.ui.project;

import org.cws.dsl.ui.DialogOwner;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.jface.dialogs.MessageDialog;

/** Asks, once for each project, whether a project that holds sources should be built. */
public final class NatureOffer {
    private static final QualifiedName ASKED = new QualifiedName(Settings.PLUGIN, "natureOffered");

    private NatureOffer() {}

    public static void make(IFile source) {
        IProject project = source.getProject();
        try {
            if (!Settings.isOn(Settings.OFFER_NATURE)
                    || !project.isAccessible()
                    || !SourceFiles.isSource(source)
                    || Nature.isOn(project)
                    || project.getPersistentProperty(ASKED) != null) {
                return;
            }
            project.setPersistentProperty(ASKED, "true");
        } catch (CoreException cause) {
            ErrorReporting.log(cause);
            return;
        }
        String question = "Build the game files of project '" + project.getName()
                + "' whenever you save a .cws file?\n\n"
                + "They go to its folder '" + Settings.outputFolder(project).getProjectRelativePath()
                + "'. You can change this later under Configure, in the project's menu.";
        if (MessageDialog.openQuestion(DialogOwner.shell(), "Build Game Files on Save", question)) {
            Nature.setLater(project, true);
        }
    }
}
