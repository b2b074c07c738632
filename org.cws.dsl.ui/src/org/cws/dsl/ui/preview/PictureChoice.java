package org.cws.dsl.ui.preview;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.RunnableAction;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;

/** The view's Picture button. It remembers for each source the picture that lies under its map, to be traced. */
public final class PictureChoice {
    private final Control control;
    private final Runnable refresh;
    private final ActionContributionItem button =
            new ActionContributionItem(RunnableAction.toggle("Picture", this::choose));
    private Optional<Path> source = Optional.empty();

    /** It serves until the control is disposed. */
    PictureChoice(Control control, LivePreview preview, Runnable refresh) {
        this.control = control;
        this.refresh = refresh;
        button.getAction().setToolTipText("Lay a picture of your own under the cities, to trace it");
        button.setVisible(false);
        preview.trace(PictureChoice::of);
        IPropertyChangeListener onSetting = event -> Background.inUi(refresh);
        Settings.store().addPropertyChangeListener(onSetting);
        control.addDisposeListener(event -> Settings.store().removePropertyChangeListener(onSetting));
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

    ActionContributionItem button() {
        return button;
    }

    /** Follows what is shown, and tells whether the button has come or gone. While the text is broken it stays. */
    boolean follow(LivePreview.State state) {
        if (state.current()) {
            source = state.target()
                    .filter(any -> state.page().filter(Page::hasGroups).isPresent())
                    .map(target -> target.declaration().source().path());
        }
        boolean differs = button.isVisible() != source.isPresent();
        button.setVisible(source.isPresent());
        button.getAction().setChecked(source.flatMap(PictureChoice::of).isPresent());
        return differs;
    }

    private void choose(boolean on) {
        source.ifPresent(shown -> remember(shown, on ? ask() : Optional.empty()));
        refresh.run();
    }

    private Optional<Path> ask() {
        FileDialog files = new FileDialog(control.getShell());
        files.setText("Choose a picture to trace");
        files.setFilterExtensions(new String[] {"*.png;*.jpg;*.jpeg;*.gif;*.bmp;*.PNG;*.JPG;*.JPEG;*.GIF;*.BMP"});
        files.setFilterNames(new String[] {"Pictures"});
        return Optional.ofNullable(files.open()).map(Path::of);
    }
}
