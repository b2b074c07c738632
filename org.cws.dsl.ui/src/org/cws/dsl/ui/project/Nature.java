package org.cws.dsl.ui.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;

/** Marks a project whose sources are built on each save. */
public final class Nature implements IProjectNature {
    public static final String ID = "org.cws.dsl.ui.nature";

    private IProject project;

    public static boolean isOn(IProject project) {
        try {
            return project.isAccessible() && project.hasNature(ID);
        } catch (CoreException closed) {
            return false;
        }
    }

    public static void set(IProject project, boolean on) throws CoreException {
        if (isOn(project) != on) {
            IProjectDescription description = project.getDescription();
            List<String> natures = new ArrayList<>(List.of(description.getNatureIds()));
            if (!natures.remove(ID)) {
                natures.add(ID);
            }
            description.setNatureIds(natures.toArray(String[]::new));
            project.setDescription(description, null);
        }
    }

    /** Does the same in a job, as the workspace may be busy. */
    static void setLater(IProject project, boolean on) {
        Job job = Job.create("Configuring " + project.getName() + " for CWS", (ICoreRunnable) monitor -> {
            if (project.isAccessible()) {
                set(project, on);
            }
        });
        job.setRule(project.getWorkspace().getRoot());
        job.schedule();
    }

    @Override
    public void configure() throws CoreException {
        ICommand command = project.getDescription().newCommand();
        command.setBuilderName(Builder.ID);
        setBuilders(Stream.of(command));
    }

    @Override
    public void deconfigure() throws CoreException {
        setBuilders(Stream.empty());
        Markers.clear(project);
    }

    private void setBuilders(Stream<ICommand> ours) throws CoreException {
        IProjectDescription description = project.getDescription();
        Stream<ICommand> others = Arrays.stream(description.getBuildSpec())
                .filter(command -> !command.getBuilderName().equals(Builder.ID));
        description.setBuildSpec(Stream.concat(others, ours).toArray(ICommand[]::new));
        project.setDescription(description, null);
    }

    @Override
    public IProject getProject() {
        return project;
    }

    @Override
    public void setProject(IProject project) {
        this.project = project;
    }
}
