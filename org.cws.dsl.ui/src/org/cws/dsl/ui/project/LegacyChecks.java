package org.cws.dsl.ui.project;

import java.util.Map;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.ui.LegacyFiles;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Marks the problems in the games' own files that a project holds. Generated ones have theirs in their sources. */
final class LegacyChecks {
    private LegacyChecks() {}

    static boolean areDue(IResourceDelta delta) {
        return SourceFiles.walk(delta)
                .anyMatch(each ->
                        each.getFlags() != IResourceDelta.MARKERS && LegacyFiles.isCandidate(each.getResource()));
    }

    /** Files are read together, and one may make its neighbours a game's, so all are checked afresh. */
    static void run(IProject project, IProgressMonitor monitor) throws CoreException {
        for (IMarker marker : project.findMarkers(Markers.PROBLEM, false, IResource.DEPTH_INFINITE)) {
            if (marker.getResource() instanceof IFile file && !SourceFiles.isSource(file)) {
                marker.delete();
            }
        }
        for (Map.Entry<IFile, LegacyFile> each : LegacyFiles.in(project).entrySet()) {
            SubMonitor.convert(monitor).checkCanceled();
            try {
                Markers.setLegacyProblems(each.getKey(), each.getValue().problems());
            } catch (FileFailure unreadable) {
                Markers.addFailure(each.getKey(), Span.wholeFile(each.getValue().path()), unreadable.getMessage());
            }
        }
    }
}
