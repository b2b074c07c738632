package org.cws.dsl.ui.project;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.QualifiedName;

/** Writes a project's generated files, and removes only those that it wrote itself. */
final class Outputs {
    /** Holds the path at which a file was generated, so that a copy or a moved file is the user's. */
    private static final QualifiedName GENERATED_AT = new QualifiedName(Settings.PLUGIN, "generatedAt");

    private final IFolder root;

    Outputs(IFolder root) {
        this.root = root;
    }

    void write(Compiled<?> definition) throws CoreException, FileFailure {
        IFolder folder = root.getFolder(definition.name());
        if (!folder.exists()) {
            removeOtherSpellings(definition.name());
        }
        Path location = SourceFiles.pathOf(folder)
                .orElseThrow(
                        () -> new FileFailure("cannot write " + folder.getFullPath() + ": it is not on this computer"));
        List<OutputFile> files = definition.files();
        ProjectSetup.createFolder(folder, IResource.DERIVED);
        SafeOutput.write(location, files);
        folder.refreshLocal(IResource.DEPTH_INFINITE, null);
        Set<IFile> written = new HashSet<>();
        for (OutputFile output : files) {
            IFile file = folder.getFile(output.name());
            if (file.exists()) {
                file.setDerived(true, null);
                file.setPersistentProperty(
                        GENERATED_AT, file.getProjectRelativePath().toString());
                written.add(file);
            }
        }
        remove(folder, file -> !written.contains(file));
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
        if (resource instanceof IFile file && file.isDerived()) {
            goes = file.getProjectRelativePath().toString().equals(file.getPersistentProperty(GENERATED_AT))
                    && stale.test(file);
        } else if (resource instanceof IContainer container && container.exists()) {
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

    /** The workspace may not have noticed yet what the user has put there. */
    private static boolean isEmptyOnDisk(IContainer folder) {
        return SourceFiles.pathOf(folder)
                .map(path -> path.toFile().list())
                .filter(names -> names.length == 0)
                .isPresent();
    }
}
