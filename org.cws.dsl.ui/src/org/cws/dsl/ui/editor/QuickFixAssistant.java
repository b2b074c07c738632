package org.cws.dsl.ui.editor;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ide.problems.QuickFixes;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;

/** Offers the fixes of the problem at the caret, and then of the others on its line. They are worked out in the background. */
final class QuickFixAssistant extends QuickAssistAssistant {
    private static final int LIST_HEIGHT = 120;

    private final SourceEditor editor;
    private final BackgroundQuery query;
    private List<Fix> ready = List.of();

    QuickFixAssistant(SourceEditor editor, ISourceViewer viewer) {
        this.editor = editor;
        this.query = new BackgroundQuery(viewer);
        setQuickAssistProcessor(new Processor());
        setRestoreCompletionProposalSize(ListSize.remembered("fixes", LIST_HEIGHT));
    }

    @Override
    public String showPossibleQuickAssists() {
        Path path = editor.path();
        int offset = editor.caret();
        query.ask(services -> fixesAt(services, path, offset), fixes -> {
            ready = fixes;
            if (fixes.isEmpty()) {
                editor.refuse("There is no quick fix on this line.");
            } else {
                super.showPossibleQuickAssists();
            }
        });
        return null;
    }

    private static List<Fix> fixesAt(LanguageService services, Path path, int offset) {
        List<Diagnostic> near = Settings.graded(services.diagnostics(path)).stream()
                .filter(each -> each.span().touches(offset)
                        || each.span().line() == each.span().source().lineOf(offset))
                .sorted(Comparator.comparing(each -> !each.span().touches(offset)))
                .toList();
        return services.remedies(path, near).stream()
                .map(QuickFixes.Remedy::fix)
                .distinct()
                .toList();
    }

    private final class Processor implements IQuickAssistProcessor {
        @Override
        public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
            return ready.stream().map(FixProposal::new).toArray(ICompletionProposal[]::new);
        }

        @Override
        public boolean canFix(Annotation annotation) {
            return annotation instanceof ProblemAnnotation problem && problem.isQuickFixable();
        }

        @Override
        public boolean canAssist(IQuickAssistInvocationContext context) {
            return false;
        }

        @Override
        public String getErrorMessage() {
            return null;
        }
    }

    private record FixProposal(Fix fix) implements ICompletionProposal {
        @Override
        public void apply(IDocument document) {
            Editors.apply(fix.edits());
        }

        @Override
        public String getDisplayString() {
            return fix.title();
        }

        @Override
        public Image getImage() {
            return Icons.image("fix");
        }

        @Override
        public Point getSelection(IDocument document) {
            return null;
        }

        @Override
        public String getAdditionalProposalInfo() {
            return null;
        }

        @Override
        public IContextInformation getContextInformation() {
            return null;
        }
    }
}
