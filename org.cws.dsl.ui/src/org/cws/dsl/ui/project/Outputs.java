package org.cws.dsl.ui.project;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.install.BuildOutput;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.QualifiedName;

/** Writes a project's generated files, and removes only those that it wrote itself. */
record Outputs(IFolder root) {
    /** Holds the path at which a file was generated, so that a copy or a moved file is the user's. */
    private static final QualifiedName GENERATED_AT = new QualifiedName(Settings.PLUGIN, "generatedAt");

    void write(Compiled<?> definition) throws CoreException, FileFailure {
        IFolder folder = root.getFolder(definition.name());
        if (!folder.exists()) {
            removeOtherSpellings(definition.name());
        }
        Path location = SourceFiles.pathOf(folder)
                .orElseThrow(
                        () -> new FileFailure("cannot write " + folder.getFullPath() + ": it is not on this computer"));
        ProjectSetup.createFolder(folder, IResource.DERIVED);
        Set<String> generated = generatedIn(folder);
        BuildOutput output = BuildOutput.write(
                definition,
                location,
                generated::contains,
                Overwriting.refused("move away what is there, or choose another folder for the built files"));
        folder.refreshLocal(IResource.DEPTH_INFINITE, null);
        folder.deleteMarkers(Markers.PROBLEM, false, IResource.DEPTH_ZERO);
        if (output.installation().isPresent()) {
            for (String warning : output.warnings()) {
                folder.createMarker(
                        Markers.PROBLEM, Map.of(IMarker.MESSAGE, warning, IMarker.SEVERITY, IMarker.SEVERITY_WARNING));
            }
            return;
        }
        Set<String> written = output.written();
        for (String name : written) {
            IFile file = folder.getFile(name);
            if (file.exists() && !generated.contains(name)) {
                file.setDerived(true, null);
                file.setPersistentProperty(
                        GENERATED_AT, file.getProjectRelativePath().toString());
            }
        }
        if (!written.containsAll(generated)) {
            remove(folder, file -> !written.contains(nameIn(folder, file)));
        }
    }

    void remove(String definition) throws CoreException {
        remove(root.getFolder(definition), file -> true);
    }

    /** Removes all but some definitions' files, also from a folder that was the output folder once. */
    void keepOnly(Predicate<String> definitions) throws CoreException {
        IPath prefix = root.getFullPath();
        remove(
                root.getProject(),
                file -> !prefix.isPrefixOf(file.getParent().getFullPath())
                        || !definitions.test(file.getFullPath().segment(prefix.segmentCount())));
    }

    /** Windows would go on using the folder of a definition whose name has only changed its letter case. */
    private void removeOtherSpellings(String name) throws CoreException {
        for (IResource other : root.exists() ? root.members() : new IResource[0]) {
            if (FileNames.folded(other.getName()).equals(FileNames.folded(name))) {
                remove(other, file -> true);
            }
        }
    }

    /** Returns whether the resource is gone now. */
    private static boolean remove(IResource resource, Predicate<IFile> stale) throws CoreException {
        boolean goes = false;
        if (resource instanceof IFile file) {
            goes = isGenerated(file) && stale.test(file);
        } else if (resource instanceof IContainer container && container.exists() && !isGame(container)) {
            boolean emptied = false;
            for (IResource member : container.members()) {
                emptied |= remove(member, stale);
            }
            goes = emptied && container.isDerived(IResource.CHECK_ANCESTORS) && isEmptyOnDisk(container);
        }
        if (goes) {
            resource.delete(IResource.FORCE | IResource.KEEP_HISTORY, null);
        }
        return goes;
    }

    private static boolean isGenerated(IFile file) throws CoreException {
        return file.isDerived()
                && file.getProjectRelativePath().toString().equals(file.getPersistentProperty(GENERATED_AT));
    }

    /** The paths within a folder of the files that builds have written there. */
    private static Set<String> generatedIn(IFolder folder) throws CoreException {
        Set<String> names = new HashSet<>();
        folder.accept(resource -> {
            if (resource instanceof IFile file && isGenerated(file)) {
                names.add(nameIn(folder, file));
            }
            return true;
        });
        return names;
    }

    private static String nameIn(IFolder folder, IFile file) {
        return file.getFullPath().makeRelativeTo(folder.getFullPath()).toString();
    }

    /** A game needs its files, whoever wrote them. A project may lie in a game's folder, and is searched all the same. */
    private static boolean isGame(IContainer container) {
        Optional<Path> folder = SourceFiles.pathOf(container);
        try {
            return container instanceof IFolder && folder.isPresent() && BuildOutput.isGame(folder.get());
        } catch (FileFailure unreadable) {
            return true;
        }
    }

    /** The workspace may not have noticed yet what the user has put there. */
    private static boolean isEmptyOnDisk(IContainer folder) {
        return SourceFiles.pathOf(folder)
                .map(path -> path.toFile().list())
                .filter(names -> names.length == 0)
                .isPresent();
    }
}
