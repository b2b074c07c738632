package org.cws.dsl.ui.editor;

import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.SourcePart;
import org.cws.dsl.ui.outline.SourceOutline;
import org.cws.dsl.ui.project.NatureOffer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.codemining.ICodeMiningProvider;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.projection.ProjectionSupport;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.texteditor.ChainedPreferenceStore;
import org.eclipse.ui.texteditor.SourceViewerDecorationSupport;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/** The editor of sources. */
public final class SourceEditor extends TextEditor implements SourcePart {
    private final Colourer colourer = new Colourer();
    private final SwatchProvider swatches = new SwatchProvider();
    private final SourceOutline outline = new SourceOutline(this);
    private volatile Path path;
    private LiveSources.Connection connection;
    private EditorUpdater updater;

    public SourceEditor() {
        setPreferenceStore(
                new ChainedPreferenceStore(new IPreferenceStore[] {Settings.store(), EditorsUI.getPreferenceStore()}));
        setSourceViewerConfiguration(new ViewerConfiguration(this, colourer, getPreferenceStore()));
        setEditorContextMenuId("#CwsEditorContext");
    }

    @Override
    public Path path() {
        return path;
    }

    public ProjectionViewer viewer() {
        return (ProjectionViewer) getSourceViewer();
    }

    /** The start of the selection. */
    public int caret() {
        return viewer().getSelectedRange().x;
    }

    /** Tells the user in the status line why a command did nothing, until the text, the caret or the focus changes. */
    public void refuse(String message) {
        setStatusLineErrorMessage(message);
    }

    void withdrawRefusal() {
        setStatusLineErrorMessage(null);
    }

    /** Marks the editor's tab with the worst of its problems. */
    void showSeverity(Optional<Severity> worst) {
        setTitleImage(worst.filter(severity -> severity != Severity.INFO)
                .map(severity -> Icons.marked("source", severity))
                .orElseGet(() -> Icons.image("source")));
    }

    @Override
    protected String[] collectContextMenuPreferencePages() {
        return Stream.concat(
                        Stream.of("preferences", "colours", "severities").map(page -> Settings.PLUGIN + "." + page),
                        Arrays.stream(super.collectContextMenuPreferencePages()))
                .toArray(String[]::new);
    }

    @Override
    protected void initializeKeyBindingScopes() {
        setKeyBindingScopes(new String[] {"org.cws.dsl.ui.editing"});
    }

    @Override
    protected void doSetInput(IEditorInput input) throws CoreException {
        disconnect();
        super.doSetInput(input);
        IDocument document = getDocumentProvider().getDocument(input);
        if (document != null) {
            path = pathOf(input);
            connection = LiveSources.connect(path, document);
        }
        if (updater != null) {
            updater.restart();
        }
    }

    /** Text without a file, such as an earlier revision, gets a path that no file has. */
    private static Path pathOf(IEditorInput input) {
        URI uri = input instanceof IURIEditorInput located ? located.getURI() : null;
        boolean isFile = uri != null && "file".equals(uri.getScheme());
        return Workspace.key(isFile ? URIUtil.toFile(uri).toPath() : Path.of(UUID.randomUUID() + ".cws"));
    }

    @Override
    protected ISourceViewer createSourceViewer(Composite parent, IVerticalRuler ruler, int styles) {
        ISourceViewer viewer = new PastingViewer(parent, ruler, getOverviewRuler(), isOverviewRulerVisible(), styles);
        getSourceViewerDecorationSupport(viewer);
        return viewer;
    }

    @Override
    protected void configureSourceViewerDecorationSupport(SourceViewerDecorationSupport support) {
        support.setCharacterPairMatcher(new BracketMatcher());
        support.setMatchingCharacterPainterPreferenceKeys(Settings.MATCH_BRACKETS, Settings.BRACKET_COLOUR);
        super.configureSourceViewerDecorationSupport(support);
    }

    @Override
    protected void installCodeMiningProviders() {
        viewer().setCodeMiningProviders(new ICodeMiningProvider[] {swatches});
    }

    @Override
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        new ProjectionSupport(viewer(), getAnnotationAccess(), getSharedColors()).install();
        viewer().doOperation(ProjectionViewer.TOGGLE);
        StyledText text = viewer().getTextWidget();
        text.addCaretListener(event -> withdrawRefusal());
        text.addListener(SWT.FocusOut, event -> withdrawRefusal());
        viewer().addTextListener(event -> {
            if (event.getDocumentEvent() != null) {
                withdrawRefusal();
            }
        });
        updater = new EditorUpdater(this, colourer, swatches, outline);
        updater.restart();
        if (getEditorInput() instanceof IFileEditorInput input) {
            Background.inUi(() -> NatureOffer.make(input.getFile()));
        }
    }

    @Override
    protected void createActions() {
        super.createActions();
        new EditorCommands(this, outline).install();
    }

    @Override
    protected boolean isTabsToSpacesConversionEnabled() {
        return true;
    }

    @Override
    protected void handlePreferenceStoreChanged(PropertyChangeEvent event) {
        super.handlePreferenceStoreChanged(event);
        if (updater != null) {
            Background.inUi(colourer::updatePalette);
        }
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        if (!EncodingGuard.allowsSaving(this)) {
            IProgressMonitor.nullSafe(monitor).setCanceled(true);
            return;
        }
        if (Settings.isOn(Settings.FORMAT_ON_SAVE) && isEditable()) {
            BackgroundQuery.now(services -> services.format(path)).ifPresent(edits -> Editors.apply(this, edits));
        }
        super.doSave(monitor);
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        return type == IContentOutlinePage.class ? type.cast(outline.createPage()) : super.getAdapter(type);
    }

    @Override
    public void dispose() {
        if (updater != null) {
            updater.dispose();
        }
        disconnect();
        super.dispose();
    }

    private void disconnect() {
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }
}
