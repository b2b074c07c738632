package org.cws.dsl.ui.preview;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.RunnableAction;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;

/** The view's Bitmap button. It remembers the bitmap that terrain sets are shown with, and watches for a new export. */
final class BitmapChoice {
    /** The bitmap mostly lies outside the workspace, which would not tell of a change. */
    private static final int WATCH_MILLIS = 500;

    private final Control control;
    private final LivePreview preview;
    private final Runnable refresh;
    private final Runnable watch = this::watch;
    private final ActionContributionItem button =
            new ActionContributionItem(RunnableAction.toggle("Bitmap", this::choose));

    /** It serves until the control is disposed. */
    BitmapChoice(Control control, LivePreview preview, Runnable refresh) {
        this.control = control;
        this.preview = preview;
        this.refresh = refresh;
        button.getAction().setToolTipText("Show a map's bitmap hex by hex");
        button.setVisible(false);
        IPropertyChangeListener onSetting = event -> Background.inUi(watch);
        Settings.store().addPropertyChangeListener(onSetting);
        control.addDisposeListener(event -> Settings.store().removePropertyChangeListener(onSetting));
        Background.inUi(watch);
    }

    ActionContributionItem button() {
        return button;
    }

    private void choose(boolean on) {
        String chosen = null;
        if (on) {
            FileDialog files = new FileDialog(control.getShell());
            files.setText("Choose a map values bitmap");
            files.setFilterExtensions(new String[] {"*.png;*.PNG"});
            chosen = files.open();
        }
        Settings.store().setValue(Settings.BITMAP, chosen == null ? "" : chosen);
        button.getAction().setChecked(chosen != null);
    }

    private void watch() {
        if (control.isDisposed()) {
            return;
        }
        Optional<Path> bitmap = Optional.of(Settings.store().getString(Settings.BITMAP))
                .filter(name -> !name.isEmpty())
                .map(Path::of);
        button.getAction().setChecked(bitmap.isPresent());
        preview.showBitmap(bitmap);
        if (button.isVisible() && preview.isBitmapOutdated()) {
            refresh.run();
        }
        if (bitmap.isPresent()) {
            control.getDisplay().timerExec(WATCH_MILLIS, watch);
        }
    }
}
