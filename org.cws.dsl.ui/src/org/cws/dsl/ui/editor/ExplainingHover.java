package org.cws.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ide.reading.Hover;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.help.Manual;
import org.cws.dsl.ui.project.Markers;
import org.eclipse.jface.text.DefaultTextHover;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension2;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.graphics.Point;

/** A hover that explains the word under the pointer, and the problems that are marked there. */
public abstract class ExplainingHover implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
    private static final Point LARGEST = new Point(560, 480);

    /** Adds what there is to say of a place. The viewer asks on a thread of its own. */
    abstract void explain(IDocument document, int offset, List<Annotation> marks, HoverText info);

    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        IRegion word = new DefaultTextHover((ISourceViewer) viewer).getHoverRegion(viewer, offset);
        return word == null ? new Region(offset, 0) : word;
    }

    @Override
    public Object getHoverInfo2(ITextViewer viewer, IRegion region) {
        IDocument document = viewer.getDocument();
        if (document == null) {
            return null;
        }
        List<Annotation> marks = new ArrayList<>();
        if (((ISourceViewer) viewer).getAnnotationModel() instanceof IAnnotationModelExtension2 model) {
            model.getAnnotationIterator(region.getOffset(), Math.max(1, region.getLength()), true, true)
                    .forEachRemaining(marks::add);
        }
        HoverText info = new HoverText();
        explain(document, region.getOffset() + region.getLength() / 2, marks, info);
        return info.toString().isEmpty() ? null : info;
    }

    @Deprecated
    @Override
    public String getHoverInfo(ITextViewer viewer, IRegion region) {
        return Objects.toString(getHoverInfo2(viewer, region), null);
    }

    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return parent -> new HoverTextControl(parent, LARGEST);
    }

    static void write(Hover hover, HoverText info) {
        info.heading(hover.title());
        hover.paragraphs().forEach(info::paragraph);
        info.gap();
        hover.facts().forEach(fact -> info.fact(fact.label(), fact.text()));
    }

    static void write(Diagnostic diagnostic, List<Fix> fixes, HoverText info) {
        Diagnostic.Details details = diagnostic.details();
        info.heading(Markers.message(diagnostic))
                .line(details.pointer())
                .fact("Note", details.note())
                .fact("Help", details.help());
        details.related()
                .forEach(related -> info.link(
                        related.label() + " (" + related.span().fileAndLine() + ")",
                        () -> Editors.open(related.span())));
        info.gap();
        fixes.forEach(fix -> info.link(fix.title(), () -> Editors.apply(fix.edits())));
        info.link("Look up in manual", () -> Manual.open(ManualEntries.of(diagnostic.code())));
    }
}
