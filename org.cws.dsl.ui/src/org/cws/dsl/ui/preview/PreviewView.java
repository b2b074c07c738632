package org.cws.dsl.ui.preview;

import java.util.Optional;
import java.util.function.Consumer;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.edit.Change;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.tools.preview.Selection;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.LiveSources;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.views.properties.IPropertySheetPage;

/** The Preview view: the pictures of the definition at the cursor, kept up to date as one types. */
public final class PreviewView extends ViewPart {
    public static final String ID = "org.cws.dsl.ui.preview";

    private static final String HINT = "Double-click a thing to find its line.";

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
    private volatile Optional<EditorCaret> cursor = Optional.empty();
    private LivePreview.State state = LivePreview.State.IDLE;
    private Optional<EditorCaret> shownCaret = Optional.empty();
    private CLabel notice;
    private PreviewCanvas canvas;
    private BitmapChoice bitmap;
    private PictureChoice picture;
    private SelectionProperties properties;
    private Button alternative;
    private Button partAlone;

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        PreviewEdits edits = new PreviewEdits(getViewSite());
        Consumer<Change> changed = change -> state.target().ifPresent(target -> edits.apply(target.editsFor(change)));
        properties = new SelectionProperties(this, edits, changed);
        ButtonRow buttons = new ButtonRow(parent);
        canvas = new PreviewCanvas(parent, this::reveal, changed, properties::select);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        // The line is always there, so that the picture does not jump while one types.
        notice = new CLabel(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(notice);
        buttons.add(
                "Full size",
                "full-size",
                "Show the pictures at full size, and scroll to see the rest",
                canvas::setFullSize);
        partAlone = buttons.add(
                "This part only",
                "part",
                "Show the map or roster at the cursor by itself, so that you can change it for every scenario that uses it",
                on -> {
                    preview.showPartsAlone(on);
                    refresh();
                });
        bitmap = new BitmapChoice(buttons, preview, this::refresh, canvas::scrollToTop);
        picture = new PictureChoice(buttons, preview, this::refresh);
        alternative = buttons.add("", "names", "Put the names where the game will put them", on -> show(state, cursor));
        show(state, cursor);
        LiveSources.addListener(onEdit);
        getSite().getPage().addPostSelectionListener(onCursor);
        getSite().getPage().addPartListener(onPart);
        onEdit.run();
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        return type == IPropertySheetPage.class && properties != null
                ? type.cast(properties.createPage())
                : super.getAdapter(type);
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
                .map(path -> new EditorCaret(path, Editors.caretOf(editor).orElse(0)));
        job.schedule();
    }

    private void compute() {
        Optional<EditorCaret> caret = cursor;
        LivePreview.State next =
                caret.map(at -> preview.at(at.path(), at.offset())).orElse(LivePreview.State.IDLE);
        Background.inUi(() -> show(next, caret));
    }

    private void show(LivePreview.State next, Optional<EditorCaret> caret) {
        if (!canvas.isDisposed()) {
            boolean redrawn = next.page().orElse(null) != state.page().orElse(null);
            state = next;
            properties.show(next.target(), redrawn);
            // A gesture moves the caret too, but from another part.
            if (!caret.equals(shownCaret) && getSite().getPage().getActivePart() instanceof IEditorPart) {
                canvas.select(Selection.NONE);
            }
            shownCaret = caret;
            offerSwitches(next.page().flatMap(Page::switchTitle).orElse(""), next.takesBitmap());
            canvas.show(
                    next.page().map(page -> alternative.getSelection() ? page.switched() : page),
                    next.target().isPresent(),
                    caret.filter(any -> next.current()));
            say(next.notice());
        }
    }

    private void offerSwitches(String title, boolean takesBitmap) {
        ButtonRow.offer(partAlone, state.page().isPresent() && preview.isAtPart());
        picture.follow(state);
        bitmap.offer(takesBitmap);
        if (!title.equals(alternative.getText())) {
            alternative.setText(title);
        }
        ButtonRow.offer(alternative, !title.isEmpty());
    }

    private void say(String text) {
        boolean warns = !text.isEmpty() && state.page().isPresent();
        notice.setBackground(warns ? ShapePainter.color(Colour.WARNING.mix(Colour.WHITE, 0.6)) : null);
        notice.setForeground(warns ? ShapePainter.color(Colour.INK) : null);
        String hint = state.target()
                .filter(any -> state.page().filter(Page::hasGestures).isPresent())
                .map(target -> "Drag or right-click to change " + target.declaration() + ".")
                .orElse(HINT);
        notice.setToolTipText(text.isEmpty() ? HINT : null);
        notice.setText(text.isEmpty() ? hint : text.replace("&", "&&"));
    }

    private void reveal(Span span) {
        try {
            Editors.open(LivePreview.relocate(span, LiveSources.workspace()));
        } catch (FileFailure failure) {
            say(failure.getMessage());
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
