package org.cws.dsl.tests.ide;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.ide.assist.AutoActivation;
import org.cws.dsl.ide.typing.Keystroke;
import org.cws.dsl.ide.typing.Typing;

/** Types into an empty file with all assistance on, and notes each Enter that a list of proposals would take. */
final class Typist {
    private final Editor editor;
    private final String name;
    private final StringBuilder text = new StringBuilder();
    private final List<String> lostEnters = new ArrayList<>();
    private int caret;

    Typist(Editor editor, String name) {
        this.editor = editor;
        this.name = name;
    }

    /** Presses every key of a text, closing brackets too. Like a person, it only corrects the indentation that it gets. */
    Typist type(String wanted) {
        for (String line : wanted.lines().toList()) {
            String keys = line.stripLeading();
            if (!keys.isEmpty()) {
                indent(line.substring(0, line.length() - keys.length()));
            }
            typeLine(keys);
            press("\n");
        }
        return this;
    }

    String text() {
        return text.toString();
    }

    List<String> lostEnters() {
        return lostEnters;
    }

    private void indent(String wanted) {
        int start = text.lastIndexOf("\n", caret - 1) + 1;
        if (text.substring(start, caret).isBlank()) {
            text.replace(start, caret, wanted);
            caret = start + wanted.length();
        }
    }

    /** A slow typist meets the list for the last key; a quick one, what is left of the list for the last word's start. */
    private void typeLine(String keys) {
        int lastWord = keys.lastIndexOf(' ') + 1;
        List<Proposal> stale = List.of();
        for (int i = 0; i < keys.length(); i++) {
            press(keys.substring(i, i + 1));
            if (!stale.isEmpty() && !AutoActivation.survives(stale, text(), caret)) {
                stale = List.of();
            }
            if (i == lastWord) {
                stale = list();
            }
        }
        List<Proposal> open = stale.isEmpty() && lastWord < keys.length() - 1 ? list() : stale;
        if (!open.isEmpty()) {
            lostEnters.add(keys + " -> " + open.get(0).label());
        }
    }

    private List<Proposal> list() {
        editor.edit(name, text());
        return editor.service().completionsWhileTyping(editor.file(), caret);
    }

    private void press(String key) {
        Keystroke stroke = Typing.typed(text(), caret, key).orElse(new Keystroke(caret, caret, key, caret + 1));
        text.replace(stroke.start(), stroke.end(), stroke.text());
        caret = stroke.caret();
    }
}
