package org.cws.dsl.ui.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.ide.reading.Highlight;
import org.cws.dsl.ide.reading.Style;
import org.cws.dsl.ui.preferences.Palette;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewerExtension2;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextAttribute;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.custom.StyleRange;

/** Paints the highlights that were last worked out, and moves them along with the text until there are new ones. */
final class Colourer implements IPresentationDamager, IPresentationRepairer, IDocumentListener {
    /** Typing at the end of one of these is most likely more of it. */
    private static final Set<Style> OPEN_ENDED = EnumSet.of(Style.COMMENT, Style.DOC_COMMENT);

    private record Run(int start, int end, Style style) {}

    private ISourceViewer viewer;
    private IDocument document;
    private List<Run> runs = new ArrayList<>();
    private Map<Style, TextAttribute> palette = Map.of();

    IPresentationReconciler reconciler(ISourceViewer painted) {
        viewer = painted;
        PresentationReconciler reconciler = new PresentationReconciler();
        reconciler.setDamager(this, IDocument.DEFAULT_CONTENT_TYPE);
        reconciler.setRepairer(this, IDocument.DEFAULT_CONTENT_TYPE);
        viewer.getTextWidget().addDisposeListener(event -> setDocument(null));
        return reconciler;
    }

    /** Repaints only from the first difference to the last. */
    void show(List<Highlight> highlights) {
        List<Run> old = runs;
        runs = highlights.stream()
                .map(each -> new Run(each.span().start(), each.span().end(), each.style()))
                .collect(Collectors.toCollection(ArrayList::new));
        int shared = Math.min(old.size(), runs.size());
        int head = 0;
        while (head < shared && old.get(head).equals(runs.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shared && old.get(old.size() - 1 - tail).equals(runs.get(runs.size() - 1 - tail))) {
            tail++;
        }
        int start = head == 0 ? 0 : runs.get(head - 1).end();
        int end =
                tail == 0 ? document.getLength() : runs.get(runs.size() - tail).start();
        updatePalette();
        if (start < end && !old.equals(runs)) {
            ((ITextViewerExtension2) viewer).invalidateTextPresentation(start, end - start);
        }
    }

    /** Follows the preferences and the editor's background. */
    void updatePalette() {
        if (viewer.getTextWidget() != null) {
            Map<Style, TextAttribute> fitting =
                    Palette.on(viewer.getTextWidget().getBackground().getRGB()).attributes();
            if (!fitting.equals(palette)) {
                palette = fitting;
                viewer.invalidateTextPresentation();
            }
        }
    }

    @Override
    public void setDocument(IDocument other) {
        if (other != document) {
            if (document != null) {
                document.removeDocumentListener(this);
            }
            document = other;
            runs.clear();
            if (document != null) {
                document.addDocumentListener(this);
            }
        }
    }

    @Override
    public IRegion getDamageRegion(ITypedRegion partition, DocumentEvent event, boolean partitioningChanged) {
        return new Region(
                event.getOffset(), event.getText() == null ? 0 : event.getText().length());
    }

    @Override
    public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
        int end = damage.getOffset() + damage.getLength();
        int painted = damage.getOffset();
        for (int i = firstEndingFrom(painted + 1);
                i < runs.size() && runs.get(i).start() < end;
                i++) {
            Run run = runs.get(i);
            int start = Math.max(painted, run.start());
            add(presentation, painted, start, null);
            painted = Math.min(run.end(), end);
            add(presentation, start, painted, palette.get(run.style()));
        }
        add(presentation, painted, end, null);
    }

    private static void add(TextPresentation presentation, int start, int end, TextAttribute look) {
        if (start < end) {
            presentation.addStyleRange(
                    look == null
                            ? new StyleRange(start, end - start, null, null)
                            : new StyleRange(start, end - start, look.getForeground(), null, look.getStyle()));
        }
    }

    /** The viewer repaints as soon as it hears of a change, so the runs move before that. */
    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
        String inserted = event.getText() == null ? "" : event.getText();
        int from = event.getOffset();
        int to = from + event.getLength();
        int growth = inserted.length() - event.getLength();
        boolean inWord = inserted.length() == 1 && Character.isLetterOrDigit(inserted.charAt(0));
        for (int i = firstEndingFrom(from); i < runs.size(); i++) {
            Run run = runs.get(i);
            boolean grows = run.end() == to
                    && run.start() < from
                    && (inWord || " ".equals(inserted) && OPEN_ENDED.contains(run.style()));
            int start = run.start() >= to ? run.start() + growth : Math.min(run.start(), from);
            int end = run.end() > to || grows ? run.end() + growth : Math.min(run.end(), from);
            runs.set(i, new Run(start, Math.max(start, end), run.style()));
        }
    }

    @Override
    public void documentChanged(DocumentEvent event) {
        // The runs have moved already.
    }

    private int firstEndingFrom(int offset) {
        return -1 - Collections.binarySearch(runs, null, (run, key) -> run.end() < offset ? -1 : 1);
    }
}
