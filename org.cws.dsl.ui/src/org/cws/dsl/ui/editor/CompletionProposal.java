package org.cws.dsl.ui.editor;

import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Icons;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;

/** A proposal in the list of content assist. */
final class CompletionProposal
        implements ICompletionProposal,
                ICompletionProposalExtension2,
                ICompletionProposalExtension5,
                ICompletionProposalExtension6 {
    private final Proposal proposal;
    private final Runnable askAgain;
    private Point selection;

    CompletionProposal(Proposal proposal, Runnable askAgain) {
        this.proposal = proposal;
        this.askAgain = askAgain;
    }

    @Override
    public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
        apply(viewer.getDocument());
        Snippet snippet = proposal.snippet();
        if (!snippet.stops().isEmpty()) {
            enterStops(viewer, snippet);
        } else if (snippet.asksForMore()) {
            Background.inUi(askAgain);
        }
    }

    /** The word may have grown since the proposal was made. */
    @Override
    public void apply(IDocument document) {
        Span word = proposal.replaced();
        Snippet snippet = proposal.snippet();
        int growth = document.getLength() - word.source().content().length();
        try {
            document.replace(word.start(), Math.max(0, word.length() + growth), snippet.text());
            selection = new Point(word.start() + snippet.caret(), 0);
        } catch (BadLocationException cause) {
            ErrorReporting.log(cause);
        }
    }

    private void enterStops(ITextViewer viewer, Snippet snippet) {
        int start = proposal.replaced().start();
        try {
            LinkedModeModel model = new LinkedModeModel();
            for (Snippet.Stop stop : snippet.stops()) {
                LinkedPositionGroup group = new LinkedPositionGroup();
                int order = snippet.stops().indexOf(stop);
                group.addPosition(new LinkedPosition(
                        viewer.getDocument(), start + stop.start(), stop.end() - stop.start(), order));
                model.addGroup(group);
            }
            model.forceInstall();
            LinkedModeUI stops = new EditorLinkedModeUI(model, viewer);
            stops.setExitPosition(viewer, start + snippet.caret(), 0, Integer.MAX_VALUE);
            stops.setCyclingMode(LinkedModeUI.CYCLE_NEVER);
            stops.enter();
            IRegion first = stops.getSelectedRegion();
            selection = new Point(first.getOffset(), first.getLength());
        } catch (BadLocationException cause) {
            ErrorReporting.log(cause);
        }
    }

    /** Thins the list out for the moment until the new proposals are ready. */
    @Override
    public boolean validate(IDocument document, int offset, DocumentEvent event) {
        int start = proposal.replaced().start();
        try {
            return proposal.fits(document.get(start, offset - start));
        } catch (BadLocationException beforeTheWord) {
            return false;
        }
    }

    @Override
    public Point getSelection(IDocument document) {
        return selection;
    }

    @Override
    public StyledString getStyledDisplayString() {
        return new StyledString(proposal.label())
                .append(proposal.detail().isEmpty() ? "" : "   " + proposal.detail(), StyledString.QUALIFIER_STYLER);
    }

    @Override
    public String getDisplayString() {
        return getStyledDisplayString().getString();
    }

    @Override
    public Object getAdditionalProposalInfo(IProgressMonitor monitor) {
        HoverText info = new HoverText()
                .heading(proposal.label())
                .line(proposal.detail())
                .paragraph(proposal.help());
        return proposal.kind() == Proposal.Kind.TEMPLATE
                ? info.code(proposal.snippet().text())
                : info;
    }

    @Override
    public String getAdditionalProposalInfo() {
        return proposal.help();
    }

    @Override
    public Image getImage() {
        if (proposal.label().matches("#\\p{XDigit}{6}")) {
            return Icons.swatch(Integer.parseInt(proposal.label().substring(1), 16));
        }
        return Icons.image(
                switch (proposal.kind()) {
                    case KEYWORD, BLOCK -> "block";
                    case PROPERTY -> "property";
                    case TEMPLATE -> "template";
                    case NAME -> "element";
                    case FILE -> "source";
                    case VALUE, UNIT, CODE, COLOUR -> "value";
                });
    }

    @Override
    public IContextInformation getContextInformation() {
        return null;
    }

    @Override
    public void selected(ITextViewer viewer, boolean smartToggle) {
        // Nothing is previewed in the text.
    }

    @Override
    public void unselected(ITextViewer viewer) {
        // Nothing is previewed in the text.
    }
}
