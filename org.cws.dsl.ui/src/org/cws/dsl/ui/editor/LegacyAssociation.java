package org.cws.dsl.ui.editor;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.tools.sheets.SheetExport;
import org.cws.dsl.ui.LegacyFiles;
import org.cws.dsl.ui.project.Nature;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorRegistry;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.IEditorAssociationOverride;
import org.eclipse.ui.ide.ResourceUtil;

/**
 * Opens a game's text files in our editor, and all workbooks in the system's program. Their names and extensions are
 * common ones, so this holds only in projects with our nature, and yields to the user's Open With.
 */
public final class LegacyAssociation implements IEditorAssociationOverride {
    @Override
    public IEditorDescriptor[] overrideEditors(IEditorInput input, IContentType type, IEditorDescriptor[] editors) {
        return Stream.concat(
                        editorFor(ResourceUtil.getFile(input)).filter(IEditorDescriptor::isInternal).stream(),
                        Arrays.stream(editors))
                .distinct()
                .toArray(IEditorDescriptor[]::new);
    }

    @Override
    public IEditorDescriptor[] overrideEditors(String name, IContentType type, IEditorDescriptor[] editors) {
        return editors;
    }

    @Override
    public IEditorDescriptor overrideDefaultEditor(IEditorInput input, IContentType type, IEditorDescriptor editor) {
        IFile file = ResourceUtil.getFile(input);
        return editorFor(file).filter(ours -> !hasChosenEditor(file)).orElse(editor);
    }

    @Override
    public IEditorDescriptor overrideDefaultEditor(String name, IContentType type, IEditorDescriptor editor) {
        return editor;
    }

    private static Optional<IEditorDescriptor> editorFor(IFile file) {
        return Optional.ofNullable(file)
                .filter(any -> Nature.isOn(file.getProject()))
                .flatMap(LegacyAssociation::editorIdFor)
                .map(PlatformUI.getWorkbench().getEditorRegistry()::findEditor);
    }

    private static Optional<String> editorIdFor(IFile file) {
        if (SheetExport.EXTENSION.equalsIgnoreCase(file.getFileExtension())) {
            return Optional.of(IEditorRegistry.SYSTEM_EXTERNAL_EDITOR_ID);
        }
        return LegacyFiles.at(file)
                .filter(legacy -> legacy.isWorkbook() || legacy.codePage().isPresent())
                .map(legacy -> legacy.isWorkbook() ? IEditorRegistry.SYSTEM_EXTERNAL_EDITOR_ID : LegacyFiles.EDITOR);
    }

    private static boolean hasChosenEditor(IFile file) {
        try {
            return file.getPersistentProperty(IDE.EDITOR_KEY) != null;
        } catch (CoreException gone) {
            return false;
        }
    }
}
