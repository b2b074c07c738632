package org.cws.dsl.ui.editor;

import java.nio.file.Path;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.RunnableAction;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.SourcePart;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;

/** The editor of a game's own text files. It underlines the builder's markers, and names the value under the pointer. */
public final class LegacyEditor extends TextEditor implements SourcePart {
    private static final LegacyDocuments DOCUMENTS = new LegacyDocuments();

    /** The preview shows the saved files, which a build or another editor may change too. */
    private final IResourceChangeListener onSave = event -> LiveSources.refresh();

    public LegacyEditor() {
        setDocumentProvider(DOCUMENTS);
        setEditorContextMenuId("#CwsLegacyEditorContext");
        setSourceViewerConfiguration(new TextSourceViewerConfiguration(getPreferenceStore()) {
            /** The workbench's own would underline names as misspelt. */
            @Override
            public IReconciler getReconciler(ISourceViewer viewer) {
                return null;
            }

            @Override
            public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
                return new LegacyHover(LegacyEditor.this);
            }

            @Override
            public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
                return new IHyperlinkDetector[] {new SourceJump(LegacyEditor.this)};
            }
        });
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        if (!(input instanceof IFileEditorInput)) {
            throw new PartInitException("A game's file must be in a project to open in this editor.");
        }
        super.init(site, input);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(onSave, IResourceChangeEvent.POST_CHANGE);
    }

    @Override
    public Path path() {
        return getEditorInput() == null ? null : SourceFiles.pathOf(file()).orElse(null);
    }

    IFile file() {
        return ((IFileEditorInput) getEditorInput()).getFile();
    }

    public ISourceViewer viewer() {
        return getSourceViewer();
    }

    @Override
    protected void initializeKeyBindingScopes() {
        setKeyBindingScopes(new String[] {"org.cws.dsl.ui.legacy"});
    }

    /** The file itself decides its encoding. */
    @Override
    protected void installEncodingSupport() {
        fEncodingSupport = null;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    protected void createActions() {
        super.createActions();
        IAction jump = RunnableAction.of(() -> new SourceJump(this).from(viewer().getSelectedRange().x));
        jump.setActionDefinitionId(Settings.PLUGIN + ".openSource");
        setAction("openSource", jump);
    }

    @Override
    public void dispose() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(onSave);
        super.dispose();
    }
}
