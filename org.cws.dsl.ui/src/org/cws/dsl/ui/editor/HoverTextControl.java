package org.cws.dsl.ui.editor;

import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Shows a HoverText beside the text or the list of proposals. */
final class HoverTextControl extends AbstractInformationControl implements IInformationControlExtension2 {
    private static final int MARGIN = 8;

    private final Point limit;
    private StyledText text;

    /** A hover is at most so large; beside a list, it is exactly so. */
    HoverTextControl(Shell parent, Point limit) {
        this(parent, limit, false);
    }

    private HoverTextControl(Shell parent, Point limit, boolean resizable) {
        super(parent, resizable);
        this.limit = limit;
        create();
    }

    @Override
    protected void createContent(Composite parent) {
        text = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | (isResizable() ? SWT.V_SCROLL : SWT.NONE));
        // Under Wine the default font is spoilt, and a bold text in it hides all the rest.
        text.setFont(JFaceResources.getDialogFont());
        text.setAlwaysShowScrollBars(false);
        text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
        text.setForeground(JFaceColors.getInformationViewerForegroundColor(parent.getDisplay()));
        text.setBackground(JFaceColors.getInformationViewerBackgroundColor(parent.getDisplay()));
        text.setCaret(null);
        if (Util.isGtk() && !isResizable()) {
            // GTK gives such a window no edge.
            text.addPaintListener(event -> {
                event.gc.setForeground(event.display.getSystemColor(SWT.COLOR_WIDGET_NORMAL_SHADOW));
                event.gc.drawRectangle(0, 0, text.getSize().x - 1, text.getSize().y - 1);
            });
        }
        text.addListener(SWT.MouseUp, event -> {
            int offset = text.getOffsetAtPoint(new Point(event.x, event.y));
            StyleRange style = offset < 0 || offset >= text.getCharCount() ? null : text.getStyleRangeAtOffset(offset);
            if (style != null && style.data instanceof Runnable action) {
                dispose();
                action.run();
            }
        });
    }

    @Override
    public void setInput(Object input) {
        if (input instanceof HoverText info) {
            info.showIn(text);
        } else {
            text.setText(String.valueOf(input));
        }
    }

    @Override
    public boolean hasContents() {
        return text.getCharCount() > 0;
    }

    @Override
    public Point computeSizeHint() {
        int natural = text.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
        return getShell().computeSize(Math.min(natural, limit.x - MARGIN), SWT.DEFAULT, true);
    }

    @Override
    public Point computeSizeConstraints(int widthInChars, int heightInChars) {
        return new Point(limit.x, limit.y);
    }

    @Override
    public IInformationControlCreator getInformationPresenterControlCreator() {
        return parent -> new HoverTextControl(parent, limit, true);
    }
}
