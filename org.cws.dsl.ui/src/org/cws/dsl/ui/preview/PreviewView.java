package org.cws.dsl.ui.preview;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tools.draw.Colour;
import org.cws.dsl.tools.draw.Page;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.LiveSources;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;

/** The Preview view: the pictures of the definition at the cursor, kept up to date as one types. */
public final class PreviewView extends ViewPart {
    public static final String ID = "org.cws.dsl.ui.preview";

    private static final String HINT = "Click anything to see its source.";

    private record Cursor(Path path, int offset) {}

    private final LivePreview preview = new LivePreview(LiveSources.workspace());
    private final Job job = Job.createSystem("Drawing the CWS preview", (ICoreRunnable) monitor -> compute());
    private final Runnable onEdit = () -> Background.inUi(this::refresh);
    private final ISelectionListener onCursor = (part, selection) -> refresh();
    private final IPartListener2 onPart = new IPartListener2() {
        @Override
        public void partVisible(IWorkbenchPartReference part) {
            onEdit.run();
        }

        @Override
        public void partActivated(IWorkbenchPartReference part) {
            onEdit.run();
        }

        @Override
        public void partClosed(IWorkbenchPartReference part) {
            onEdit.run();
        }
    };
    private volatile Optional<Cursor> cursor = Optional.empty();
    private LivePreview.State state = LivePreview.State.IDLE;
    private CLabel notice;
    private PreviewCanvas canvas;

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        canvas = new PreviewCanvas(parent, this::reveal, this::apply);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        // The line is always there, so that the picture does not jump while one types.
        notice = new CLabel(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(notice);
        show(state);
        getViewSite().getActionBars().getToolBarManager().add(new Action("Full size", IAction.AS_CHECK_BOX) {
            @Override
            public void run() {
                canvas.setFullSize(isChecked());
            }
        });
        LiveSources.addListener(onEdit);
        getSite().getPage().addPostSelectionListener(onCursor);
        getSite().getPage().addPartListener(onPart);
        onEdit.run();
    }

    public PreviewCanvas canvas() {
        return canvas;
    }

    /** What is shown now. */
    public LivePreview.State state() {
        return state;
    }

    private void refresh() {
        if (canvas.isDisposed() || !getSite().getPage().isPartVisible(this)) {
            return;
        }
        IEditorPart editor = getSite().getPage().getActiveEditor();
        cursor = Editors.pathOf(editor)
                .map(path -> new Cursor(
                        path,
                        editor.getSite().getSelectionProvider().getSelection() instanceof ITextSelection text
                                ? text.getOffset()
                                : 0));
        job.schedule();
    }

    private void compute() {
        LivePreview.State next =
                cursor.map(at -> preview.at(at.path, at.offset)).orElse(LivePreview.State.IDLE);
        Background.inUi(() -> show(next));
    }

    private void show(LivePreview.State next) {
        if (!canvas.isDisposed()) {
            state = next;
            canvas.show(next.page(), next.current());
            say(next.notice());
        }
    }

    private void say(String text) {
        boolean warns = !text.isEmpty() && state.page().isPresent();
        notice.setBackground(warns ? ShapePainter.color(Colour.WARNING.mix(Colour.WHITE, 0.6)) : null);
        notice.setForeground(warns ? ShapePainter.color(Colour.INK) : null);
        String hint = HINT
                + state.page().flatMap(Page::dragHint).map(drag -> " " + drag).orElse("");
        notice.setText(text.isEmpty() ? hint : text.replace("&", "&&"));
    }

    private void reveal(Span span) {
        try {
            Editors.open(LivePreview.relocate(span, LiveSources.workspace()));
        } catch (FileFailure failure) {
            say(failure.getMessage());
        }
    }

    /** The editor comes forward with the change selected, so that it is seen and can be undone at once. */
    private void apply(TextEdit edit) {
        if (Editors.apply(List.of(edit))) {
            String written = edit.replacement().strip();
            Editors.open(edit.span().path())
                    .ifPresent(editor -> editor.selectAndReveal(
                            edit.span().start() + edit.replacement().indexOf(written), written.length()));
        } else {
            MessageDialog.openInformation(
                    getSite().getShell(),
                    "Preview",
                    "Nothing was moved: " + edit.span().path().getFileName()
                            + " is read-only, or has changed since the picture was drawn.");
        }
    }

    @Override
    public void setFocus() {
        canvas.setFocus();
    }

    @Override
    public void dispose() {
        LiveSources.removeListener(onEdit);
        getSite().getPage().removePostSelectionListener(onCursor);
        getSite().getPage().removePartListener(onPart);
        job.cancel();
        super.dispose();
    }
}
