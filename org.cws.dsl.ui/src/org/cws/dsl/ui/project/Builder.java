package org.cws.dsl.ui.project;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.IncrementalBuild;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;

/** Generates the files of the definitions that a save affects, and marks the problems of the saved files. */
public final class Builder extends IncrementalProjectBuilder {
    public static final String ID = "org.cws.dsl.ui.builder";

    /** The preferences that a build obeyed. */
    private record Options(IFolder output, Map<String, String> severities) {}

    private Workspace saved;
    private IncrementalBuild build;
    private Options options;
    private final Map<Path, IFile> sources = new HashMap<>();

    /** The time of change of each used file that lies outside the project. */
    private Map<Path, Long> outside = Map.of();

    /** The sources whose files could not be written, which each build tries again. */
    private Set<Path> unwritten = Set.of();

    /** Lets the builders look at the preferences again. */
    public static void preferencesChanged() {
        IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
        Job job = Job.create("Applying the CWS preferences", (ICoreRunnable) monitor -> {
            for (IProject project : root.getProjects()) {
                if (Nature.isOn(project)) {
                    project.touch(null);
                }
            }
        });
        job.setRule(root);
        job.schedule();
    }

    @Override
    protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) throws CoreException {
        Options now = new Options(Settings.outputFolder(getProject()), Settings.severities());
        IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(getProject());
        boolean full = delta == null || !now.equals(options) || losesOutput(delta, now.output());
        if (full) {
            saved = new Workspace(Formats.LANGUAGE);
            build = new IncrementalBuild(saved);
            sources.clear();
            outside = Map.of();
            unwritten = Set.of();
        }
        // Unless this build ends well, the next is a full one.
        options = null;
        Outputs outputs = new Outputs(now.output());
        try {
            update(full ? SourceFiles.in(getProject()) : SourceFiles.changedIn(delta), outputs, monitor);
            if (full || LegacyChecks.areDue(delta)) {
                LegacyChecks.run(getProject(), monitor);
            }
        } catch (FileFailure failure) {
            throw new CoreException(Status.error(failure.getMessage(), failure));
        } catch (OperationCanceledException cancelled) {
            forgetLastBuiltState();
            throw cancelled;
        }
        if (full) {
            outputs.keepOnly(build::declares);
        }
        options = now;
        outside = build.usedOutside().stream().collect(Collectors.toMap(Function.identity(), Builder::timeOf));
        return projectsOf(outside.keySet());
    }

    @Override
    protected void clean(IProgressMonitor monitor) throws CoreException {
        options = null;
        Markers.clear(getProject());
        new Outputs(Settings.outputFolder(getProject())).keepOnly(definition -> false);
    }

    @Override
    public ISchedulingRule getRule(int kind, Map<String, String> arguments) {
        return getProject();
    }

    private void update(Map<Path, IFile> changed, Outputs outputs, IProgressMonitor monitor)
            throws CoreException, FileFailure {
        sources.putAll(changed);
        BuildReceiver generation = new BuildReceiver(
                outputs, SubMonitor.convert(monitor, "Building " + getProject().getName(), 1));
        List<Path> changedOutside = outside.keySet().stream()
                .filter(path -> outside.get(path) != timeOf(path))
                .toList();
        List<Path> due = Stream.concat(changed.keySet().stream(), unwritten.stream())
                .distinct()
                .toList();
        changedOutside.forEach(saved::changed);
        List<IncrementalBuild.Update> updates =
                List.of(build.update(due, generation), build.updateUsed(changedOutside, generation));
        sources.values().removeIf(file -> !file.exists());

        for (IncrementalBuild.Update update : updates) {
            for (String definition : update.gone()) {
                outputs.remove(definition);
            }
            for (Path path : update.revalidated()) {
                if (sources.containsKey(path)) {
                    Markers.setProblems(sources.get(path), build.marks(path));
                }
            }
        }
        for (Path path : due) {
            markTasks(path);
        }
        for (Map.Entry<Span, String> failure : generation.failures().entrySet()) {
            Markers.addFailure(sources.get(failure.getKey().path()), failure.getKey(), failure.getValue());
        }
        unwritten = generation.failures().keySet().stream().map(Span::path).collect(Collectors.toSet());
    }

    private void markTasks(Path path) throws CoreException {
        try {
            if (sources.containsKey(path)) {
                Markers.setTasks(sources.get(path), saved.load(path).text());
            }
        } catch (FileFailure unreadable) {
            // The file has a problem marker that says so.
        }
    }

    /** A builder is not told of its own changes, so this is the user's deleting. */
    private static boolean losesOutput(IResourceDelta delta, IFolder output) {
        IResourceDelta inOutput = delta.findMember(output.getProjectRelativePath());
        return inOutput != null
                && SourceFiles.walk(inOutput).anyMatch(each -> each.getKind() == IResourceDelta.REMOVED);
    }

    /** A change in one of these projects runs this builder too. */
    private static IProject[] projectsOf(Set<Path> files) {
        return Arrays.stream(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .filter(project -> SourceFiles.pathOf(project)
                        .filter(folder -> files.stream().anyMatch(file -> file.startsWith(folder)))
                        .isPresent())
                .toArray(IProject[]::new);
    }

    private static long timeOf(Path file) {
        return file.toFile().lastModified();
    }
}
