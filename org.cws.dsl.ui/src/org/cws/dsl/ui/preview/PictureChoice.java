package org.cws.dsl.ui.preview;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.FileDialog;

/** The view's button for tracing. It remembers for each source the picture that lies under its map, to be traced. */
public final class PictureChoice {
    private final Runnable refresh;
    private final Button button;
    private Optional<Path> source = Optional.empty();

    /** It serves until its button is disposed. */
    PictureChoice(ButtonRow buttons, LivePreview preview, Runnable refresh) {
        this.refresh = refresh;
        button = buttons.add(
                "Trace a picture",
                "trace",
                "Lay a picture of your own under the cities, to place them by it",
                this::choose);
        preview.trace(PictureChoice::of);
        IPropertyChangeListener onSetting = event -> Background.inUi(refresh);
        Settings.store().addPropertyChangeListener(onSetting);
        button.addDisposeListener(event -> Settings.store().removePropertyChangeListener(onSetting));
    }

    /** Lays a picture under the maps of a source, or takes it away. */
    public static void remember(Path source, Optional<Path> picture) {
        Settings.store().setValue(key(source), picture.map(Path::toString).orElse(""));
    }

    private static Optional<Path> of(Path source) {
        return Optional.of(Settings.store().getString(key(source)))
                .filter(name -> !name.isEmpty())
                .map(Path::of);
    }

    /** A slash in a key would be taken for a step to another node of the preferences. */
    private static String key(Path source) {
        return "tracedPicture." + Workspace.key(source).toString().replace('/', '|');
    }

    /** Follows what is shown. While the text is broken the button stays. */
    void follow(LivePreview.State state) {
        if (state.current()) {
            source = state.target()
                    .filter(any -> state.page().filter(Page::hasGroups).isPresent())
                    .map(target -> target.declaration().source().path());
        }
        ButtonRow.offer(button, source.isPresent());
        button.setSelection(source.flatMap(PictureChoice::of).isPresent());
    }

    private void choose(boolean on) {
        source.ifPresent(shown -> remember(shown, on ? ask() : Optional.empty()));
        refresh.run();
    }

    private Optional<Path> ask() {
        FileDialog files = new FileDialog(button.getShell());
        files.setText("Choose a picture to trace");
        files.setFilterExtensions(new String[] {"*.png;*.jpg;*.jpeg;*.gif;*.bmp;*.PNG;*.JPG;*.JPEG;*.GIF;*.BMP"});
        files.setFilterNames(new String[] {"Pictures"});
        return Optional.ofNullable(files.open()).map(Path::of);
    }
}
