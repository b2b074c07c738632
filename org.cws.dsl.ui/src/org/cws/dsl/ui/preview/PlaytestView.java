package org.cws.dsl.ui.preview;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.RunnableAction;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;

/** The Playtest view: what happened in the games of the last playtest. */
public final class PlaytestView extends ViewPart {
    public static final String ID = "org.cws.dsl.ui.playtestView";

    private static final Page NONE = new Page(
            "No",
            "playtest yet",
            "playtest yet",
            "Put the cursor in a scenario, and choose Playtest from the Game menu.",
            List.of(),
            List.of());

    private Optional<Runnable> saving = Optional.empty();
    private final IAction save = RunnableAction.of(() -> saving.ifPresent(Runnable::run));
    private PreviewCanvas canvas;

    /** Brings the view up with a page, and with what saves that page. For the UI thread. */
    public static void show(Page page, Runnable saving) {
        try {
            PlaytestView view = (PlaytestView) Editors.activePage().showView(ID);
            view.saving = Optional.of(saving);
            view.save.setEnabled(true);
            view.canvas.show(Optional.of(page), false, Optional.empty());
        } catch (PartInitException cause) {
            ErrorReporting.log(cause);
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        canvas = new PreviewCanvas(parent, source -> {}, change -> {}, places -> {});
        canvas.show(Optional.of(NONE), false, Optional.empty());
        save.setText("Save as page");
        save.setToolTipText("Write this as a web page into the folder reports, and open it");
        save.setEnabled(false);
        save.setImageDescriptor(Icons.descriptor("report"));
        ActionContributionItem button = new ActionContributionItem(save);
        button.setMode(ActionContributionItem.MODE_FORCE_TEXT);
        getViewSite().getActionBars().getToolBarManager().add(button);
    }

    public PreviewCanvas canvas() {
        return canvas;
    }

    @Override
    public void setFocus() {
        canvas.setFocus();
    }
}
