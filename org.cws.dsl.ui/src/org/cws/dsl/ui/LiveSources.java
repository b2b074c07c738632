package org.cws.dsl.ui;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.LanguageService;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;

/** The sources as the user sees them: an open editor's text takes the place of its file. */
public final class LiveSources {
    private static final int TYPING_PAUSE = 100;

    private static final Workspace WORKSPACE = new Workspace(Formats.LANGUAGE);
    private static final Map<IProject, List<Path>> PROJECTS = new ConcurrentHashMap<>();
    private static final LanguageService SERVICES = new LanguageService(WORKSPACE, LiveSources::projectOf);
    private static final LanguageService ACROSS_PROJECTS = new LanguageService(WORKSPACE, path -> SourceFiles.all());

    private static final List<Connection> OPEN = new CopyOnWriteArrayList<>();
    private static final Set<Path> STALE = ConcurrentHashMap.newKeySet();
    private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();
    private static final Job ANNOUNCEMENT = Job.createSystem("Reading CWS files", (ICoreRunnable) monitor -> {
        catchUp();
        LISTENERS.forEach(Runnable::run);
    });

    static {
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(event -> changed(event.getDelta()), IResourceChangeEvent.POST_CHANGE);
    }

    /** An editor's hold on a source. */
    public static final class Connection implements IDocumentListener {
        private final Path path;
        private final IDocument document;

        private Connection(Path path, IDocument document) {
            this.path = path;
            this.document = document;
        }

        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {
            // Only the result matters.
        }

        @Override
        public void documentChanged(DocumentEvent event) {
            edited(path);
        }

        public void close() {
            document.removePrenotifiedDocumentListener(this);
            OPEN.remove(this);
            edited(path);
        }
    }

    private LiveSources() {}

    public static Workspace workspace() {
        return WORKSPACE;
    }

    /** The sources with the very latest text, for work off the UI thread. */
    public static Workspace current() {
        catchUp();
        return WORKSPACE.draft();
    }

    /** The services on the very latest text. They may have to parse it, so keep this off the UI thread. */
    public static LanguageService services() {
        catchUp();
        return SERVICES;
    }

    /** The same for finding and changing a name's users, which may be in any project. */
    public static LanguageService acrossProjects() {
        catchUp();
        return ACROSS_PROJECTS;
    }

    /** A listener is called off the UI thread, soon after any source has changed. */
    public static void addListener(Runnable listener) {
        LISTENERS.add(listener);
    }

    public static void removeListener(Runnable listener) {
        LISTENERS.remove(listener);
    }

    /** Has all listeners look again. */
    public static void refresh() {
        ANNOUNCEMENT.schedule(TYPING_PAUSE);
        // Eclipse's workers often oversleep a delay by 50 ms.
        CompletableFuture.delayedExecutor(TYPING_PAUSE, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(ANNOUNCEMENT::wakeUp);
    }

    public static Connection connect(Path path, IDocument document) {
        Connection connection = new Connection(path, document);
        OPEN.add(connection);
        document.addPrenotifiedDocumentListener(connection);
        edited(path);
        return connection;
    }

    /** The document of a source that is open in an editor. */
    public static Optional<IDocument> documentOf(Path path) {
        return OPEN.stream()
                .filter(open -> open.path.equals(path))
                .map(open -> open.document)
                .findFirst();
    }

    private static void edited(Path path) {
        STALE.add(path);
        refresh();
    }

    private static synchronized void catchUp() {
        for (Path path : List.copyOf(STALE)) {
            STALE.remove(path);
            documentOf(path)
                    .ifPresentOrElse(document -> WORKSPACE.edit(path, document.get()), () -> WORKSPACE.close(path));
        }
    }

    private static void changed(IResourceDelta delta) {
        Set<Path> changed = new HashSet<>(SourceFiles.changedIn(delta).keySet());
        // The files of a project that is deleted or renamed no longer know where they were.
        for (IResourceDelta project : delta.getAffectedChildren(IResourceDelta.REMOVED)) {
            changed.addAll(PROJECTS.getOrDefault(project.getResource(), List.of()));
        }
        if (!changed.isEmpty()) {
            Arrays.stream(delta.getAffectedChildren())
                    .map(IResourceDelta::getResource)
                    .forEach(PROJECTS::remove);
            changed.forEach(WORKSPACE::changed);
            refresh();
        }
    }

    private static List<Path> projectOf(Path path) {
        return SourceFiles.fileAt(path)
                .map(file -> PROJECTS.computeIfAbsent(
                        file.getProject(),
                        project -> List.copyOf(SourceFiles.in(project).keySet())))
                .orElse(List.of());
    }
}
