package org.cws.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;

/** The content of a hover. It is text with marked stretches, so that nothing an author writes can be taken for markup. */
final class HoverText {
    /** How a stretch looks. */
    enum Look {
        BOLD,
        CODE,
        LINK
    }

    /** Only a link has an action. */
    record Stretch(int start, int length, Look look, Runnable action) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Stretch> stretches = new ArrayList<>();

    HoverText heading(String words) {
        return gap().add(words, Look.BOLD, null);
    }

    HoverText paragraph(String words) {
        return words.isEmpty() ? this : gap().line(words);
    }

    HoverText code(String words) {
        return gap().add(words, Look.CODE, null);
    }

    HoverText line(String words) {
        if (!words.isEmpty()) {
            newLine().text.append(words);
        }
        return this;
    }

    HoverText fact(String label, String words) {
        if (!words.isEmpty()) {
            newLine().add(label + ": ", Look.BOLD, null).text.append(words);
        }
        return this;
    }

    HoverText link(String words, Runnable action) {
        return newLine().add(words, Look.LINK, action);
    }

    /** Leaves an empty line before whatever follows. */
    HoverText gap() {
        if (!text.isEmpty() && !text.toString().endsWith("\n\n")) {
            text.append("\n\n");
        }
        return this;
    }

    List<Stretch> stretches() {
        return stretches;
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

    private HoverText add(String words, Look look, Runnable action) {
        stretches.add(new Stretch(text.length(), words.length(), look, action));
        text.append(words);
        return this;
    }
}
