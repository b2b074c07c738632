package org.cws.dsl.ui.editor;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ide.assist.AutoActivation;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;

/** Content assist that works its proposals out in the background, anew after each key, and opens only if there are any. */
final class CompletionAssistant extends ContentAssistant {
    private static final int TYPING_PAUSE = 40;
    private static final int LIST_HEIGHT = 240;

    private final SourceEditor editor;
    private final ISourceViewer viewer;
    private final BackgroundQuery query;
    private List<Proposal> ready = List.of();

    CompletionAssistant(SourceEditor editor, ISourceViewer viewer) {
        this.editor = editor;
        this.viewer = viewer;
        this.query = new BackgroundQuery(viewer);
        setContentAssistProcessor(new Processor(), IDocument.DEFAULT_CONTENT_TYPE);
        setInformationControlCreator(parent -> new HoverTextControl(parent, new Point(ListSize.WIDTH, LIST_HEIGHT)));
        setRepeatedInvocationMode(true);
        enableColoredLabels(true);
        setRestoreCompletionProposalSize(ListSize.remembered("assist", LIST_HEIGHT));
        viewer.getTextWidget().addListener(SWT.KeyDown, event -> pressed(event.character));
    }

    @Override
    public String showPossibleCompletions() {
        request(true, true);
        return null;
    }

    private void pressed(char key) {
        StyledText text = viewer.getTextWidget();
        int caret = text == null ? 0 : text.getCaretOffset();
        boolean typed = caret > 0
                && !Character.isISOControl(key)
                && text.getTextRange(caret - 1, 1).charAt(0) == key;
        boolean opens = Character.isLetter(key) || LanguageService.COMPLETION_TRIGGERS.indexOf(key) >= 0;
        boolean wasOpen = isProposalPopupActive();
        if (typed && (wasOpen || opens && Settings.isOn(Settings.ASSIST_WHILE_TYPING))) {
            if (wasOpen && !AutoActivation.survives(ready, viewer.getDocument().get(), editor.caret())) {
                hide();
            }
            request(false, false);
        } else if (wasOpen && key == SWT.BS) {
            request(false, true);
        } else if (key == SWT.ESC) {
            query.cancel();
        }
    }

    /** Unless the list is wanted in any case, it shows only where no line can end. */
    private void request(boolean explicit, boolean wanted) {
        Path path = editor.path();
        int offset = editor.caret();

        query.compute(
                explicit ? 0 : TYPING_PAUSE,
                () -> wanted
                        ? LiveSources.services().completions(path, offset)
                        : LiveSources.services().completionsWhileTyping(path, offset),
                proposals -> {
                    if (editor.caret() != offset) {
                        return;
                    }
                    ready = proposals;
                    if (proposals.isEmpty()) {
                        hide();
                        if (explicit) {
                            editor.refuse("There is nothing to suggest here.");
                        }
                    } else {
                        super.showPossibleCompletions();
                    }
                });
    }

    /** Hands over what is ready. */
    private final class Processor implements IContentAssistProcessor {
        @Override
        public ICompletionProposal[] computeCompletionProposals(ITextViewer asking, int offset) {
            return ready.stream()
                    .filter(proposal -> proposal.replaced().start() <= offset)
                    .map(proposal -> new CompletionProposal(proposal, () -> request(false, true)))
                    .toArray(ICompletionProposal[]::new);
        }

        @Override
        public IContextInformation[] computeContextInformation(ITextViewer asking, int offset) {
            return null;
        }

        @Override
        public char[] getCompletionProposalAutoActivationCharacters() {
            return null;
        }

        @Override
        public char[] getContextInformationAutoActivationCharacters() {
            return null;
        }

        @Override
        public String getErrorMessage() {
            return null;
        }

        @Override
        public IContextInformationValidator getContextInformationValidator() {
            return null;
        }
    }
}
