package org.cws.dsl.ui;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** Opens sources and changes them in their editors. All of it is for the UI thread. */
public final class Editors {
    public static final String ID = "org.cws.dsl.ui.editor";

    private Editors() {}

    /** The source or legacy file that an editor shows, if it is ours. */
    public static Optional<Path> pathOf(IEditorPart editor) {
        return editor instanceof SourcePart ours ? Optional.ofNullable(ours.path()) : Optional.empty();
    }

    /** Where the selection of a text editor starts. */
    public static Optional<Integer> caretOf(IEditorPart editor) {
        return editor.getSite().getSelectionProvider().getSelection() instanceof ITextSelection selection
                ? Optional.of(selection.getOffset())
                : Optional.empty();
    }

    public static IWorkbenchPage activePage() {
        return PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
    }

    /** Shows a span, selected. */
    public static Optional<ITextEditor> open(Span span) {
        Optional<ITextEditor> editor = open(span.path());
        editor.filter(opened -> span.end() <= documentOf(opened).getLength())
                .ifPresent(opened -> opened.selectAndReveal(span.start(), span.length()));
        return editor;
    }

    /** Shows a span, so that Back returns to where an editor is now. */
    public static void jump(IEditorPart from, Span target) {
        from.getSite().getPage().getNavigationHistory().markLocation(from);
        open(target);
    }

    public static Optional<ITextEditor> open(Path path) {
        IWorkbenchPage page = activePage();
        IEditorPart active = page.getActiveEditor();
        if (pathOf(active).equals(Optional.of(path))) {
            page.activate(active);
            return Optional.of((ITextEditor) active);
        }
        IEditorInput input = SourceFiles.fileAt(path)
                .<IEditorInput>map(FileEditorInput::new)
                .orElseGet(
                        () -> new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(path.toUri())));
        try {
            boolean legacy = input instanceof FileEditorInput
                    && LegacyFile.at(path).flatMap(LegacyFile::codePage).isPresent();
            String id = legacy ? LegacyFiles.EDITOR : ID;
            IEditorPart editor = page.openEditor(input, id, true, IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID);
            return editor instanceof ITextEditor text ? Optional.of(text) : Optional.empty();
        } catch (PartInitException cause) {
            ErrorReporting.log(cause);
            return Optional.empty();
        }
    }

    /** Makes edits, as one undoable step in each file. It changes nothing, and says so, if a text is no longer the spans'. */
    public static boolean apply(List<TextEdit> edits) {
        Map<ITextEditor, List<TextEdit>> byEditor = new LinkedHashMap<>();
        for (List<TextEdit> ofFile : byFile(edits).values()) {
            SourceText source = ofFile.get(0).span().source();
            Optional<ITextEditor> editor = open(source.path()).filter(opened -> canChange(opened, source));
            if (editor.isEmpty()) {
                return false;
            }
            byEditor.put(editor.get(), ofFile);
        }
        byEditor.forEach(Editors::apply);
        return true;
    }

    /** Whether an editor still holds a text, and may change it. */
    public static boolean canChange(ITextEditor editor, SourceText text) {
        return documentOf(editor).get().equals(text.content())
                && ((ITextEditorExtension2) editor).validateEditorInputState();
    }

    /** Makes edits that refer to an editor's present text, as one undoable step. */
    public static void apply(ITextEditor editor, List<TextEdit> edits) {
        IRewriteTarget target = editor.getAdapter(IRewriteTarget.class);
        target.beginCompoundChange();
        try {
            combined(edits).apply(documentOf(editor), org.eclipse.text.edits.TextEdit.NONE);
        } catch (BadLocationException cause) {
            ErrorReporting.log(cause);
        } finally {
            target.endCompoundChange();
        }
    }

    public static Map<Path, List<TextEdit>> byFile(List<TextEdit> edits) {
        return edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.span().path(), LinkedHashMap::new, Collectors.toList()));
    }

    /** The edits of one file in the workbench's form. */
    public static MultiTextEdit combined(List<TextEdit> edits) {
        MultiTextEdit all = new MultiTextEdit();
        edits.forEach(edit ->
                all.addChild(new ReplaceEdit(edit.span().start(), edit.span().length(), edit.replacement())));
        return all;
    }

    public static IDocument documentOf(ITextEditor editor) {
        return editor.getDocumentProvider().getDocument(editor.getEditorInput());
    }
}
