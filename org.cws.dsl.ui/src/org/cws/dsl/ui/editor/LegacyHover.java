package org.cws.dsl.ui.editor;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.ide.legacy.LegacyHovers;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.LegacyFiles;
import org.cws.dsl.ui.project.Markers;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.Annotation;

/** Explains what is under the pointer in a game's own file: its problems, and which value it is. */
public final class LegacyHover extends ExplainingHover {
    private final LegacyEditor editor;

    public LegacyHover(LegacyEditor editor) {
        this.editor = editor;
    }

    @Override
    void explain(IDocument document, int offset, List<Annotation> marks, HoverText info) {
        Optional<LegacyFile> file = LegacyFiles.at(editor.file());
        if (file.isEmpty()) {
            return;
        }
        try {
            LegacyFile.Content content = file.get().read();
            for (Annotation mark : marks) {
                content.diagnostics().stream()
                        .filter(problem -> Markers.message(problem).equals(mark.getText()))
                        .findFirst()
                        .ifPresent(problem -> write(problem, List.of(), info));
            }
            new LegacyHovers(file.get(), content).at(document.get(), offset).ifPresent(hover -> {
                write(hover, info);
                if (LegacyFiles.generatedFor(editor.file()).isPresent()) {
                    info.link(SourceJump.TITLE, () -> new SourceJump(editor).from(offset));
                }
            });
        } catch (FileFailure unreadable) {
            info.line(ErrorReporting.sentence(unreadable.getMessage()));
        }
    }
}
