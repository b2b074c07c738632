package org.cws.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.cws.dsl.ide.legacy.LegacyHovers;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.LegacyFiles;
import org.cws.dsl.ui.project.Markers;
import org.eclipse.jface.text.DefaultTextHover;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.IAnnotationModelExtension2;
import org.eclipse.jface.text.source.ISourceViewer;

/** Explains what is under the pointer in a game's own file: its problems, and which value it is. */
public final class LegacyHover implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
    private final LegacyEditor editor;

    public LegacyHover(LegacyEditor editor) {
        this.editor = editor;
    }

    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        IRegion word = new DefaultTextHover((ISourceViewer) viewer).getHoverRegion(viewer, offset);
        return word == null ? new Region(offset, 0) : word;
    }

    /** The viewer asks on a thread of its own. */
    @Override
    public Object getHoverInfo2(ITextViewer viewer, IRegion region) {
        Optional<LegacyFile> file = LegacyFiles.at(editor.file());
        IDocument document = viewer.getDocument();
        if (file.isEmpty() || document == null) {
            return null;
        }
        HoverText info = new HoverText();
        try {
            LegacyFile.Content content = file.get().read();
            for (String message : markedAt(region)) {
                content.diagnostics().stream()
                        .filter(problem -> Markers.message(problem).equals(message))
                        .findFirst()
                        .ifPresent(problem -> SourceHover.explain(problem, List.of(), info));
            }
            int offset = region.getOffset() + region.getLength() / 2;
            new LegacyHovers(file.get(), content).at(document.get(), offset).ifPresent(hover -> {
                SourceHover.explain(hover, info);
                if (LegacyFiles.generatedFor(editor.file()).isPresent()) {
                    info.link(SourceJump.TITLE, () -> new SourceJump(editor).from(offset));
                }
            });
        } catch (FileFailure unreadable) {
            info.line(ErrorReporting.sentence(unreadable.getMessage()));
        }
        return info.toString().isEmpty() ? null : info;
    }

    private List<String> markedAt(IRegion region) {
        List<String> messages = new ArrayList<>();
        if (editor.viewer().getAnnotationModel() instanceof IAnnotationModelExtension2 model) {
            model.getAnnotationIterator(region.getOffset(), Math.max(1, region.getLength()), true, true)
                    .forEachRemaining(annotation -> messages.add(annotation.getText()));
        }
        return messages;
    }

    @Deprecated
    @Override
    public String getHoverInfo(ITextViewer viewer, IRegion region) {
        return Objects.toString(getHoverInfo2(viewer, region), null);
    }

    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return parent -> new HoverTextControl(parent, SourceHover.LARGEST);
    }
}
