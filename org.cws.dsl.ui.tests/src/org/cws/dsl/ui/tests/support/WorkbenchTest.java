package org.cws.dsl.ui.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.project.Markers;
import org.cws.dsl.ui.project.ProjectSetup;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a project with the nature, and fails it for any warning or error in the log. */
public abstract class WorkbenchTest {
    protected static final String BASE = Formats.named("scenario").orElseThrow().starter("Base");
    protected static final String VARIANT = """
            use "base.cws"

            scenario Variant extends Base {
                union {
                    capital Washington
                    cash 300
                }
            }
            """;

    protected final IWorkspace workspace = ResourcesPlugin.getWorkspace();
    protected final IProject project = workspace.getRoot().getProject("My Mod");

    private final List<IStatus> logged = new CopyOnWriteArrayList<>();
    private final ILogListener log = (status, plugin) -> logged.add(status);

    /** A dialog that no step answers would otherwise hold up all tests for good. */
    private final Runnable watchdog = () -> Arrays.stream(Display.getCurrent().getShells())
            .filter(shell -> !shell.isDisposed() && shell.isVisible() && shell.getData() instanceof Dialog)
            .forEach(shell -> {
                logged.add(Status.error("A dialog was left open: " + Ui.words(shell)));
                shell.close();
            });

    @BeforeEach
    void createProject() throws Exception {
        Display.getCurrent().timerExec((int) TimeUnit.SECONDS.toMillis(2 * Ui.PATIENCE_SECONDS), watchdog);
        Platform.addLogListener(log);
        ProjectSetup.open(project, null, null);
    }

    @AfterEach
    void cleanUp() throws Exception {
        try {
            Ui.page().closeAllEditors(false);
            Ui.settle();
            for (IProject each : workspace.getRoot().getProjects()) {
                each.delete(true, true, null);
            }
            Arrays.stream(InstanceScope.INSTANCE.getNode(Settings.PLUGIN).keys())
                    .forEach(Settings.store()::setToDefault);
            Ui.settle();
        } finally {
            Display.getCurrent().timerExec(-1, watchdog);
            Platform.removeLogListener(log);
        }
        assertEquals(
                List.of(),
                logged.stream()
                        .filter(status -> status.matches(IStatus.ERROR | IStatus.WARNING))
                        .toList());
    }

    /** Saves a file, and waits for the build. */
    protected IFile write(String name, String text) throws Exception {
        return write(project.getFile(name), text.getBytes(StandardCharsets.UTF_8));
    }

    protected static IFile write(IFile file, byte[] content) throws Exception {
        if (file.exists()) {
            file.setContents(new ByteArrayInputStream(content), true, false, null);
        } else {
            ProjectSetup.create(file, content);
        }
        Ui.settle();
        return file;
    }

    protected String read(String name) throws IOException {
        return Files.readString(pathOf(project.getFile(name)));
    }

    protected static Path pathOf(IResource resource) {
        return SourceFiles.pathOf(resource).orElseThrow();
    }

    protected Editing open(String name, String text) throws Exception {
        return new Editing(write(name, text));
    }

    /** Opens a variant of the scenario in base.cws. */
    protected Editing openVariant() throws Exception {
        write("base.cws", BASE);
        return open("variant.cws", VARIANT);
    }

    /** The files below a folder of the project, as they are on the disk. */
    protected List<String> filesIn(String folder) throws IOException {
        Path root = pathOf(project.getFolder(folder));
        try (Stream<Path> files = Files.exists(root) ? Files.walk(root) : Stream.empty()) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    protected static List<IMarker> markers(IResource resource) throws CoreException {
        return List.of(resource.findMarkers(Markers.PROBLEM, true, IResource.DEPTH_INFINITE));
    }

    /** Each problem as "file:line code". */
    protected static List<String> problems(IResource resource) throws CoreException {
        return markers(resource).stream()
                .map(marker -> marker.getResource().getName() + ":" + marker.getAttribute(IMarker.LINE_NUMBER, 0) + " "
                        + marker.getAttribute(Markers.CODE, ""))
                .sorted()
                .toList();
    }
}
