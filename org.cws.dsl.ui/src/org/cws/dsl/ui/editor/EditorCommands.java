package org.cws.dsl.ui.editor;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import org.cws.dsl.ide.names.Reference;
import org.cws.dsl.ide.names.RenameRefused;
import org.cws.dsl.ide.typing.Comments;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.RunnableAction;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.help.Manual;
import org.cws.dsl.ui.outline.SourceOutline;
import org.cws.dsl.ui.refactoring.RenameWizard;
import org.cws.dsl.ui.search.ReferenceQuery;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;

/** What the editor's own commands do. Their names, keys and menus are in plugin.xml. */
final class EditorCommands {
    private final SourceEditor editor;
    private final SourceOutline outline;
    private final BackgroundQuery query;

    /** The selections that were widened, the latest first, and what the last of them became. */
    private final Deque<Point> narrower = new ArrayDeque<>();

    private Point widened;

    EditorCommands(SourceEditor editor, SourceOutline outline) {
        this.editor = editor;
        this.outline = outline;
        this.query = new BackgroundQuery(editor.viewer());
    }

    void install() {
        add("openDeclaration", this::openDeclaration);
        add("findReferences", this::findReferences);
        add("rename", this::rename);
        add("format", this::format);
        add("toggleComment", this::toggleComment);
        add("matchingBracket", this::goToMatchingBracket);
        add("quickOutline", outline::openPopup);
        add("selectEnclosing", this::selectEnclosing);
        add("restoreSelection", this::restoreSelection);
        editor.setAction(ITextEditorActionConstants.RULER_CLICK, action(this::fixClickedLine));
        add("explain", this::explain);
        takeOverHelpKey();
    }

    /** The system's help key is no key binding but an event, which the workbench answers with help on text editors. */
    private void takeOverHelpKey() {
        StyledText text = editor.viewer().getTextWidget();
        Arrays.stream(text.getListeners(SWT.Help)).forEach(listener -> text.removeListener(SWT.Help, listener));
        text.addHelpListener(event -> explain());
    }

    private void add(String name, Runnable command) {
        IAction action = action(command);
        action.setActionDefinitionId(Settings.PLUGIN + "." + name);
        editor.setAction(name, action);
    }

    private IAction action(Runnable command) {
        return RunnableAction.of(() -> {
            editor.withdrawRefusal();
            command.run();
        });
    }

    private void openDeclaration() {
        int offset = editor.caret();
        query.ask(
                services -> services.definition(editor.path(), offset),
                link -> link.ifPresentOrElse(
                        found -> Editors.jump(editor, found.target()),
                        () -> editor.refuse("What is at the cursor is not written anywhere else.")));
    }

    private void explain() {
        int offset = editor.caret();
        query.ask(services -> services.manualEntry(editor.path(), offset), Manual::open);
    }

    private void findReferences() {
        int offset = editor.caret();
        query.ask(
                services -> services.occurrences(editor.path(), offset).stream()
                        .map(Reference::span)
                        .filter(span -> span.touches(offset))
                        .findFirst(),
                name -> name.ifPresentOrElse(
                        span -> NewSearchUI.runQueryInBackground(new ReferenceQuery(span)),
                        () -> editor.refuse("There is no name at the cursor.")));
    }

    private void rename() {
        int offset = editor.caret();
        query.ask(
                services -> {
                    try {
                        Span name = services.prepareRename(editor.path(), offset);
                        return (Runnable)
                                () -> RenameWizard.open(name, editor.getSite().getShell());
                    } catch (RenameRefused refusal) {
                        return () -> editor.refuse(ErrorReporting.sentence(refusal.getMessage()));
                    }
                },
                Runnable::run);
    }

    private void format() {
        if (editor.validateEditorInputState()) {
            query.ask(
                    services -> services.format(editor.path()),
                    edits -> edits.ifPresentOrElse(
                            found -> Editors.apply(editor, found),
                            () -> editor.refuse(
                                    "This file cannot be formatted while part of it cannot be read. Mend its errors first.")));
        }
    }

    private void toggleComment() {
        Point selection = editor.viewer().getSelectedRange();
        if (editor.validateEditorInputState()) {
            Editors.apply(
                    editor,
                    Comments.toggle(editor.viewer().getDocument().get(), selection.x, selection.x + selection.y));
        }
    }

    private void goToMatchingBracket() {
        int offset = editor.caret();
        BracketMatcher.pairAt(editor.viewer().getDocument(), offset)
                .ifPresentOrElse(
                        pair -> editor.selectAndReveal(
                                (BracketMatcher.isAtClose(pair, offset) ? pair.open() : pair.close()) + 1, 0),
                        () -> editor.refuse("There is no bracket with a partner at the cursor."));
    }

    private void selectEnclosing() {
        Point now = editor.viewer().getSelectedRange();
        query.ask(services -> services.enclosing(editor.path(), now.x), spans -> spans.stream()
                .filter(span -> span.start() <= now.x && span.end() >= now.x + now.y && span.length() > now.y)
                .findFirst()
                .ifPresent(span -> {
                    if (!now.equals(widened)) {
                        narrower.clear();
                    }
                    narrower.push(now);
                    select(new Point(span.start(), span.length()));
                }));
    }

    private void restoreSelection() {
        if (!narrower.isEmpty() && editor.viewer().getSelectedRange().equals(widened)) {
            select(narrower.pop());
        }
    }

    private void select(Point range) {
        widened = range;
        editor.viewer().setSelectedRange(range.x, range.y);
    }

    private void fixClickedLine() {
        int line = editor.getAdapter(IVerticalRulerInfo.class).getLineOfLastMouseButtonActivity();
        IAnnotationModel model = editor.viewer().getAnnotationModel();
        for (Iterator<Annotation> all = model == null ? Collections.emptyIterator() : model.getAnnotationIterator();
                all.hasNext(); ) {
            if (all.next() instanceof ProblemAnnotation problem
                    && problem.diagnostic().span().line() == line + 1) {
                Editors.open(problem.diagnostic().span());
                editor.viewer().doOperation(ISourceViewer.QUICK_ASSIST);
                return;
            }
        }
    }
}
