package org.cws.dsl.ui.preview;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.FileDialog;

/** The view's Map bitmap button. It remembers the bitmap that terrain sets are shown with, and watches for a new export. */
final class BitmapChoice {
    /** The bitmap mostly lies outside the workspace, which would not tell of a change. */
    private static final int WATCH_MILLIS = 500;

    private final LivePreview preview;
    private final Runnable refresh;
    private final Runnable reveal;
    private final Runnable watch = this::watch;
    private final Button button;
    private Optional<Path> watched = Optional.empty();

    /**
     * It serves until its button is disposed.
     *
     * @param reveal brings the place of the map into sight
     */
    BitmapChoice(ButtonRow buttons, LivePreview preview, Runnable refresh, Runnable reveal) {
        this.preview = preview;
        this.refresh = refresh;
        this.reveal = reveal;
        button = buttons.add(
                "Map bitmap",
                "hexes",
                "Choose your map's bitmap, to see what the game makes of each hex",
                this::choose);
        IPropertyChangeListener onSetting = event -> Background.inUi(watch);
        Settings.store().addPropertyChangeListener(onSetting);
        button.addDisposeListener(event -> Settings.store().removePropertyChangeListener(onSetting));
        Background.inUi(watch);
    }

    void offer(boolean offered) {
        ButtonRow.offer(button, offered);
    }

    private void choose(boolean on) {
        String chosen = null;
        if (on) {
            FileDialog files = new FileDialog(button.getShell());
            files.setText("Choose a map values bitmap");
            files.setFilterExtensions(new String[] {"*.png;*.PNG"});
            chosen = files.open();
        }
        Settings.store().setValue(Settings.BITMAP, chosen == null ? "" : chosen);
        button.setSelection(chosen != null);
    }

    private void watch() {
        if (button.isDisposed()) {
            return;
        }
        Optional<Path> bitmap = Optional.of(Settings.store().getString(Settings.BITMAP))
                .filter(name -> !name.isEmpty())
                .map(Path::of);
        button.setSelection(bitmap.isPresent());
        preview.showBitmap(bitmap);
        if (button.getVisible() && bitmap.isPresent() && !bitmap.equals(watched)) {
            reveal.run();
        }
        watched = bitmap;
        if (button.getVisible() && preview.isBitmapOutdated()) {
            refresh.run();
        }
        if (bitmap.isPresent()) {
            button.getDisplay().timerExec(WATCH_MILLIS, watch);
        }
    }
}
