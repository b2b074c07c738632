package org.cws.dsl.ui;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.text.DecodedText;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;

/** Translates between the workspace's resources and the paths by which the compiler knows sources. */
public final class SourceFiles {
    private SourceFiles() {}

    /** Nothing for a resource that is not on this computer's disks. */
    public static Optional<Path> pathOf(IResource resource) {
        return Optional.ofNullable(resource.getLocation())
                .map(location -> Workspace.key(location.toFile().toPath()));
    }

    /** Where projects are nested, the file of the innermost. */
    public static Optional<IFile> fileAt(Path path) {
        return Arrays.stream(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(path.toUri()))
                .filter(IFile::isAccessible)
                .min(Comparator.comparingInt(file -> file.getFullPath().segmentCount()));
    }

    /** As on the command line, hidden files and folders are passed over. */
    public static boolean isSource(IResource resource) {
        return resource instanceof IFile
                && "cws".equalsIgnoreCase(resource.getFileExtension())
                && !isHidden(resource)
                && pathOf(resource).filter(SourceFinder::isSource).isPresent();
    }

    static boolean isHidden(IResource resource) {
        return Arrays.stream(resource.getProjectRelativePath().segments()).anyMatch(name -> name.startsWith("."));
    }

    /** The sources at or below a resource. */
    public static Map<Path, IFile> in(IResource resource) {
        Map<Path, IFile> found = new TreeMap<>();
        try {
            resource.accept(each -> {
                if (isSource(each)) {
                    found.put(pathOf(each).orElseThrow(), (IFile) each);
                }
                return each.isAccessible();
            });
        } catch (CoreException gone) {
            // It was closed or deleted meanwhile, and so are its sources.
        }
        return found;
    }

    /** The text of a source as it is saved, if its encoding is only assumed or does not fit. */
    public static Optional<DecodedText> doubtfulText(Path source) {
        try {
            return Workspace.decode(source, new Diagnostics()).filter(DecodedText::isDoubtful);
        } catch (FileFailure absent) {
            return Optional.empty();
        }
    }

    /** The sources of all open projects. */
    public static List<Path> all() {
        return List.copyOf(in(ResourcesPlugin.getWorkspace().getRoot()).keySet());
    }

    /** The declarations in a source, as it is saved, that generate files. */
    public static List<Declaration> definitionsIn(Path source) throws FileFailure {
        return DefinitionChoice.declaredIn(source, new Workspace(Formats.LANGUAGE));
    }

    /** The sources that were added, removed or given other content. */
    public static Map<Path, IFile> changedIn(IResourceDelta delta) {
        Map<Path, IFile> changed = new TreeMap<>();
        walk(delta)
                .filter(each -> each.getKind() != IResourceDelta.CHANGED
                        || (each.getFlags() & (IResourceDelta.CONTENT | IResourceDelta.REPLACED)) != 0)
                .map(IResourceDelta::getResource)
                .filter(SourceFiles::isSource)
                .forEach(source -> changed.put(pathOf(source).orElseThrow(), (IFile) source));
        return changed;
    }

    /** A change and all those below it. */
    public static Stream<IResourceDelta> walk(IResourceDelta delta) {
        return Stream.concat(
                Stream.of(delta), Arrays.stream(delta.getAffectedChildren()).flatMap(SourceFiles::walk));
    }
}
