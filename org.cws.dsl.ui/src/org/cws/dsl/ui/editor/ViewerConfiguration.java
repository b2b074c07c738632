package org.cws.dsl.ui.editor;

import org.cws.dsl.text.SourceText;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.URLHyperlinkDetector;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.quickassist.IQuickAssistAssistant;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;

/** Plugs our colouring, assistance, hovers and links into the editor's viewer. */
final class ViewerConfiguration extends TextSourceViewerConfiguration {
    private final SourceEditor editor;
    private final Colourer colourer;

    ViewerConfiguration(SourceEditor editor, Colourer colourer, IPreferenceStore preferences) {
        super(preferences);
        this.editor = editor;
        this.colourer = colourer;
    }

    @Override
    public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
        return colourer.reconciler(viewer);
    }

    /** The workbench's own would underline every keyword as misspelt. */
    @Override
    public IReconciler getReconciler(ISourceViewer viewer) {
        return null;
    }

    @Override
    public IContentAssistant getContentAssistant(ISourceViewer viewer) {
        return new CompletionAssistant(editor, viewer);
    }

    @Override
    public IQuickAssistAssistant getQuickAssistAssistant(ISourceViewer viewer) {
        return new QuickFixAssistant(editor, viewer);
    }

    @Override
    public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
        return new SourceHover(editor);
    }

    @Override
    public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
        return new IHyperlinkDetector[] {new DeclarationLinks(editor), new URLHyperlinkDetector()};
    }

    @Override
    public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String contentType) {
        return new IAutoEditStrategy[] {new AutoEdit(viewer)};
    }

    @Override
    public int getTabWidth(ISourceViewer viewer) {
        return SourceText.INDENT.length();
    }

    @Override
    public String[] getIndentPrefixes(ISourceViewer viewer, String contentType) {
        return new String[] {SourceText.INDENT, "\t", ""};
    }
}
