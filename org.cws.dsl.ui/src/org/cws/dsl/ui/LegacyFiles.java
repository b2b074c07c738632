package org.cws.dsl.ui;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.games.Formats;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;

/** Finds the games' own files among the workspace's resources. */
public final class LegacyFiles {
    public static final String EDITOR = "org.cws.dsl.ui.legacyEditor";

    private LegacyFiles() {}

    public static Optional<LegacyFile> at(IResource resource) {
        return SourceFiles.pathOf(resource)
                .filter(path -> resource instanceof IFile)
                .flatMap(LegacyFile::at);
    }

    /** Whether a file could matter to a game's, by its name alone. Generated and hidden ones do not. */
    public static boolean isCandidate(IResource resource) {
        return resource instanceof IFile
                && SourceFiles.pathOf(resource).filter(Formats.LEGACY::accepts).isPresent()
                && !SourceFiles.isHidden(resource)
                && !Settings.outputFolder(resource.getProject()).contains(resource);
    }

    /** The user's own at or below a resource. */
    public static Map<IFile, LegacyFile> in(IResource resource) throws CoreException {
        Map<IFile, LegacyFile> found = new LinkedHashMap<>();
        resource.accept(each -> {
            if (isCandidate(each)) {
                at(each).ifPresent(file -> found.put((IFile) each, file));
            }
            return each.isAccessible();
        });
        return found;
    }

    /** The name of the definition in whose output folder a file lies. */
    public static Optional<String> generatedFor(IFile file) {
        IPath output = Settings.outputFolder(file.getProject()).getFullPath();
        return output.isPrefixOf(file.getFullPath()) && file.getFullPath().segmentCount() > output.segmentCount() + 1
                ? Optional.of(file.getFullPath().segment(output.segmentCount()))
                : Optional.empty();
    }
}
