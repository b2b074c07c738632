package org.cws.dsl.ui.preview;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.RunnableAction;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * Makes the edits of a gesture in the source's editor. The view keeps the focus, so that a maximized one stays so, and
 * therefore hands Undo and Redo on.
 */
final class PreviewEdits {
    private final IViewSite site;

    PreviewEdits(IViewSite site) {
        this.site = site;
        handOnUndo(site.getActionBars());
    }

    void handOnUndo(IActionBars bars) {
        handOn(bars, ActionFactory.UNDO, ITextOperationTarget.UNDO);
        handOn(bars, ActionFactory.REDO, ITextOperationTarget.REDO);
    }

    private void handOn(IActionBars bars, ActionFactory command, int operation) {
        Runnable inEditor = () -> editor().map(editor -> editor.getAdapter(ITextOperationTarget.class))
                .filter(target -> target.canDoOperation(operation))
                .ifPresent(target -> target.doOperation(operation));
        bars.setGlobalActionHandler(command.getId(), RunnableAction.of(inEditor));
    }

    private Optional<ITextEditor> editor() {
        IEditorPart active = site.getPage().getActiveEditor();
        return Editors.pathOf(active).map(path -> (ITextEditor) active);
    }

    /** As one undoable step. The last edit is selected afterwards, so that it is seen. */
    void apply(List<TextEdit> edits) {
        if (edits.isEmpty()) {
            return;
        }
        TextEdit last = edits.get(edits.size() - 1);
        Path path = last.span().path();
        Optional<ITextEditor> editor = editor().filter(
                        active -> Editors.pathOf(active).equals(Optional.of(path)))
                .or(() -> Editors.open(path))
                .filter(found -> Editors.canChange(found, last.span().source()));
        if (editor.isEmpty()) {
            MessageDialog.openInformation(
                    site.getShell(),
                    "Change " + path.getFileName(),
                    "Nothing was changed: " + path.getFileName()
                            + " is read-only, or has changed since the picture was drawn.");
            return;
        }
        Editors.apply(editor.get(), edits);
        int behind = last.span().source().content().length() - last.span().end();
        String fromFirstWord = last.replacement().replaceFirst("^[\\s,]+", "");
        int start = Editors.documentOf(editor.get()).getLength() - behind - fromFirstWord.length();
        editor.get().selectAndReveal(start, fromFirstWord.strip().length());
    }
}
