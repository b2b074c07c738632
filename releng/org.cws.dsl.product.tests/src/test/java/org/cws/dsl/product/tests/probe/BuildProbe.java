package org.cws.dsl.product.tests.probe;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.cws.dsl.games.Formats;
import org.cws.dsl.spi.GameFormat;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** Runs inside an installed workbench, builds a project with a source of each kind, and prints what it generated. */
public class BuildProbe implements IApplication {
    @Override
    public Object start(IApplicationContext context) throws CoreException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("probe");
        project.create(null);
        project.open(null);
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[] {"org.cws.dsl.ui.nature"});
        project.setDescription(description, null);
        for (GameFormat<?> format : Formats.ALL) {
            String name = "my_" + format.schema().keyword();
            byte[] source = format.starter(name).getBytes(StandardCharsets.UTF_8);
            project.getFile(name + ".cws").create(new ByteArrayInputStream(source), true, null);
        }
        project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);

        for (IResource folder : project.getFolder("generated").members()) {
            System.out.println("generated " + folder.getName() + " "
                    + Arrays.stream(((IFolder) folder).members())
                            .map(IResource::getName)
                            .toList());
        }
        System.out.println(
                "problems: " + project.findMarkers("org.cws.dsl.ui.problem", true, IResource.DEPTH_INFINITE).length);
        ResourcesPlugin.getWorkspace().save(true, null);
        return EXIT_OK;
    }

    @Override
    public void stop() {
        // It ends by itself.
    }
}
