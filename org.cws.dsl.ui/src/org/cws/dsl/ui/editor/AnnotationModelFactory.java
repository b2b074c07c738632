package org.cws.dsl.ui.editor;

import org.cws.dsl.ui.project.Markers;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IAnnotationModelFactory;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.texteditor.ResourceMarkerAnnotationModel;

/** Keeps the builder's problem markers out of the editor, which shows the live problems in their place. */
public final class AnnotationModelFactory implements IAnnotationModelFactory {
    @Override
    public IAnnotationModel createAnnotationModel(IPath location) {
        IFile file = FileBuffers.getWorkspaceFileAtLocation(location);
        return file == null
                ? new AnnotationModel()
                : new ResourceMarkerAnnotationModel(file) {
                    @Override
                    protected boolean isAcceptable(IMarker marker) {
                        return super.isAcceptable(marker) && !Markers.isDiagnostic(marker);
                    }
                };
    }
}
