package org.cws.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;

/** The content of a hover. It is text with marked stretches, so that nothing an author writes can be taken for markup. */
final class HoverText {
    private static final Consumer<StyleRange> BOLD = style -> style.fontStyle = SWT.BOLD;

    /** Its look is applied on the UI thread, which alone may ask for fonts and colours. */
    private record Stretch(int start, int length, Consumer<StyleRange> look) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Stretch> stretches = new ArrayList<>();

    HoverText heading(String words) {
        return gap().add(words, BOLD);
    }

    HoverText paragraph(String words) {
        return words.isEmpty() ? this : gap().line(words);
    }

    HoverText code(String words) {
        return gap().add(words, style -> style.font = JFaceResources.getTextFont());
    }

    HoverText line(String words) {
        if (!words.isEmpty()) {
            newLine().text.append(words);
        }
        return this;
    }

    HoverText fact(String label, String words) {
        if (!words.isEmpty()) {
            newLine().add(label + ": ", BOLD).text.append(words);
        }
        return this;
    }

    HoverText link(String words, Runnable action) {
        return newLine().add(words, style -> {
            style.underline = true;
            style.underlineStyle = SWT.UNDERLINE_LINK;
            style.foreground = JFaceColors.getHyperlinkText(Display.getCurrent());
            style.data = action;
        });
    }

    /** Leaves an empty line before whatever follows. */
    HoverText gap() {
        if (!text.isEmpty() && !text.toString().endsWith("\n\n")) {
            text.append("\n\n");
        }
        return this;
    }

    /** A link's style holds its action as its data. */
    void showIn(StyledText widget) {
        widget.setText(toString());
        for (Stretch stretch : stretches) {
            StyleRange style = new StyleRange(stretch.start, stretch.length, null, null);
            stretch.look.accept(style);
            widget.setStyleRange(style);
        }
    }

    @Override
    public String toString() {
        return text.toString().replaceFirst("\n\n$", "");
    }

    private HoverText newLine() {
        if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
            text.append('\n');
        }
        return this;
    }

    private HoverText add(String words, Consumer<StyleRange> look) {
        stretches.add(new Stretch(text.length(), words.length(), look));
        text.append(words);
        return this;
    }
}
