package org.cws.dsl.ui.editor;

import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.ide.legacy.SourceTrace;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.LegacyFiles;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;

/** Goes from a value in a generated file to the statement that it came from, by a command or while Ctrl is held. */
final class SourceJump implements IHyperlinkDetector {
    static final String TITLE = "Go to .cws File";

    private final LegacyEditor editor;

    SourceJump(LegacyEditor editor) {
        this.editor = editor;
    }

    void from(int offset) {
        IFile file = editor.file();
        SourceText text =
                new SourceText(editor.path(), editor.viewer().getDocument().get());
        Background.run(TITLE, monitor -> find(file, text.lineOf(offset), text.columnOf(offset)))
                .ifPresent(span -> Editors.jump(editor, span));
    }

    private static Span find(IFile file, int line, int column) throws Failure {
        String name = LegacyFiles.generatedFor(file)
                .orElseThrow(() -> new UsageError(
                        file.getName() + " was not built from a .cws file; File > Import > CWS > Game Data makes one"));
        Workspace sources = LiveSources.current();
        LegacyFile legacy = LegacyFiles.at(file)
                .orElseThrow(() -> new UsageError(file.getName() + " is not one of a game's files"));
        DefinitionChoice source = DefinitionChoice.in(
                        SourceFiles.in(file.getProject()).keySet(), sources)
                .stream()
                .filter(choice -> choice.name().equals(name) && choice.format() == legacy.format())
                .findFirst()
                .orElseThrow(() -> new UsageError("no .cws file in this project holds " + name + " any longer"));
        return SourceTrace.of(legacy, line, column, source.select(sources));
    }

    @Override
    public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
        IRegion word = new LegacyHover(editor).getHoverRegion(viewer, region.getOffset());
        if (word.getLength() == 0 || LegacyFiles.generatedFor(editor.file()).isEmpty()) {
            return null;
        }
        return new IHyperlink[] {new Hyperlink(word, TITLE, () -> from(word.getOffset()))};
    }
}
