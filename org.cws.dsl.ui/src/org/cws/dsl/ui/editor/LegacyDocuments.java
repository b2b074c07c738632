package org.cws.dsl.ui.editor;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Limits;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.tools.legacy.LegacyText;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.project.ProjectSetup;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.editors.text.FileDocumentProvider;
import org.eclipse.ui.texteditor.AbstractMarkerAnnotationModel;

/** Reads and saves legacy files in their own encoding. In the project's, a save would spoil each accent. */
final class LegacyDocuments extends FileDocumentProvider {
    private final Map<Object, LegacyText> texts = new ConcurrentHashMap<>();

    @Override
    protected boolean setDocumentContent(IDocument document, IEditorInput input, String encoding) throws CoreException {
        IFile file = ((IFileEditorInput) input).getFile();
        Path path = SourceFiles.pathOf(file).orElseThrow(() -> refusal(file.getName() + " is not on this computer"));
        Diagnostics reason = new Diagnostics();
        try {
            byte[] bytes = TextFiles.read(path, Limits.LEGACY_TEXT_BYTES, reason)
                    .orElseThrow(() -> refusal(reason.list().get(0).message()));
            // A file that has just been renamed may be no game's. This code page keeps every byte.
            Charset codePage = LegacyFile.at(path).flatMap(LegacyFile::codePage).orElse(StandardCharsets.ISO_8859_1);
            texts.put(input, LegacyText.of(bytes, codePage));
        } catch (FileFailure failure) {
            throw refusal(failure.getMessage());
        }
        document.set(texts.get(input).text());
        return true;
    }

    @Override
    public String getEncoding(Object element) {
        return texts.containsKey(element) ? texts.get(element).charset().name() : null;
    }

    @Override
    protected void doSaveDocument(IProgressMonitor monitor, Object element, IDocument document, boolean overwrite)
            throws CoreException {
        IFile file = ((IFileEditorInput) element).getFile();
        FileInfo info = (FileInfo) getElementInfo(element);
        byte[] bytes;
        try {
            bytes = texts.get(element).encode(document.get());
        } catch (FileFailure failure) {
            throw refusal(failure.getMessage());
        }
        if (!file.exists()) {
            ProjectSetup.create(file, bytes);
        } else {
            if (!overwrite) {
                checkSynchronizationState(info.fModificationStamp, file);
            }
            file.setContents(new ByteArrayInputStream(bytes), overwrite, true, monitor);
        }
        ((AbstractMarkerAnnotationModel) info.fModel).updateMarkers(document);
        info.fModificationStamp = computeModificationStamp(file);
    }

    @Override
    protected void disposeElementInfo(Object element, ElementInfo info) {
        texts.remove(element);
        super.disposeElementInfo(element, info);
    }

    private static CoreException refusal(String message) {
        return new CoreException(Status.error(ErrorReporting.sentence(message)));
    }
}
