package org.cws.dsl.ui.editor;

import java.util.Optional;
import org.cws.dsl.ide.typing.Keystroke;
import org.cws.dsl.ide.typing.Typing;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.graphics.Point;

/** Indents new lines and closes brackets as they are typed. */
record AutoEdit(ITextViewer viewer) implements IAutoEditStrategy {
    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        keystroke(document, command).ifPresent(keystroke -> {
            command.offset = keystroke.start();
            command.length = keystroke.end() - keystroke.start();
            command.text = keystroke.text();
            command.caretOffset = keystroke.caret();
            command.shiftsCaret = false;
        });
    }

    private Optional<Keystroke> keystroke(IDocument document, DocumentCommand command) {
        boolean closes = Settings.isOn(Settings.CLOSE_BRACKETS);
        if (!command.doit || command.text == null) {
            return Optional.empty();
        } else if (command.length == 0 && (closes || command.text.isBlank() || "}".equals(command.text))) {
            return Typing.typed(document.get(), command.offset, command.text);
        }
        boolean backspace = command.length == 1
                && command.text.isEmpty()
                && viewer.getSelectedRange().equals(new Point(command.offset + 1, 0));
        return closes && backspace ? Typing.backspace(document.get(), command.offset + 1) : Optional.empty();
    }
}
