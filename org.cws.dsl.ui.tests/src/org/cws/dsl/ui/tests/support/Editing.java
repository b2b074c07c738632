package org.cws.dsl.ui.tests.support;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.ui.editor.SourceEditor;
import org.cws.dsl.ui.editor.SourceHover;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.ide.IDE;

/** An open editor, worked as a user would. */
public final class Editing {
    private final SourceEditor editor;

    public Editing(IFile file) throws Exception {
        this((SourceEditor) IDE.openEditor(Ui.page(), file));
    }

    public Editing(SourceEditor editor) throws Exception {
        this.editor = editor;
        Ui.settle();
    }

    public SourceEditor editor() {
        return editor;
    }

    public String text() {
        return editor.viewer().getDocument().get();
    }

    public String selected() {
        return editor.viewer().getTextWidget().getSelectionText();
    }

    public int offsetOf(String part) {
        assertTrue(text().contains(part), () -> part + " in\n" + text());
        return text().indexOf(part);
    }

    public Editing after(String part) {
        Ui.page().activate(editor);
        editor.selectAndReveal(offsetOf(part) + part.length(), 0);
        return this;
    }

    public void replace(String part, String replacement) throws BadLocationException {
        editor.viewer().getDocument().replace(offsetOf(part), part.length(), replacement);
    }

    /** Sends key events, so that all that listens to typing takes part. */
    public Editing type(String keys) {
        for (char key : keys.replace('\n', SWT.CR).toCharArray()) {
            Event event = new Event();
            event.character = key;
            event.keyCode = Character.toLowerCase(key);
            editor.viewer().getTextWidget().notifyListeners(SWT.KeyDown, event);
        }
        return this;
    }

    public void save() throws Exception {
        Ui.page().saveEditor(editor, false);
        Ui.settle();
    }

    public void undo() {
        editor.viewer().doOperation(ITextOperationTarget.UNDO);
    }

    /** The text under each annotation whose type ends so, in order. */
    public List<String> marked(String type) {
        IAnnotationModel model = editor.viewer().getAnnotationModel();
        List<Position> positions = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            if (annotation.getType().endsWith(type)) {
                positions.add(model.getPosition(annotation));
            }
        });
        return positions.stream()
                .sorted(Comparator.comparingInt(Position::getOffset))
                .map(position -> text().substring(position.offset, position.offset + position.length))
                .toList();
    }

    /** The rows of the open list of proposals or quick fixes. */
    public List<ICompletionProposal> listed() {
        return list().stream()
                .flatMap(table -> IntStream.range(0, table.getItemCount()).mapToObj(table::getItem))
                // A virtual table fills a row when its text is asked for.
                .filter(row -> !row.getText().isEmpty())
                .map(row -> (ICompletionProposal) row.getData())
                .toList();
    }

    /** The same rows, without the facts beside their labels. */
    public List<String> labels() {
        return listed().stream()
                .map(proposal -> proposal.getDisplayString().split("   ")[0])
                .toList();
    }

    /** Waits for a row that begins so, and double-clicks it. */
    public void choose(String start) throws Exception {
        Ui.untilEquals(
                start,
                () -> labels().stream().anyMatch(label -> label.startsWith(start)) ? start : labels().toString());
        Table table = list().orElseThrow();
        table.setSelection(IntStream.range(0, labels().size())
                .filter(row -> labels().get(row).startsWith(start))
                .findFirst()
                .orElseThrow());
        table.notifyListeners(SWT.DefaultSelection, new Event());
    }

    public int listWidth() {
        return list().orElseThrow().getShell().getSize().x;
    }

    private Optional<Table> list() {
        return Arrays.stream(editor.getSite().getShell().getShells())
                .filter(Shell::isVisible)
                .flatMap(shell -> Ui.all(shell, Table.class).stream())
                .findFirst();
    }

    public String hover(String part) {
        SourceHover hover = new SourceHover(editor);
        return String.valueOf(
                hover.getHoverInfo2(editor.viewer(), hover.getHoverRegion(editor.viewer(), offsetOf(part) + 1)));
    }
}
