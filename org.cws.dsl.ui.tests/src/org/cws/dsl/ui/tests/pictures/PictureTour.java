package org.cws.dsl.ui.tests.pictures;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.cws.dsl.ui.project.ExamplesProject;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;

/** Starts with the workbench, follows the guides that CWS_GUIDES names or else all, and exits. */
public final class PictureTour implements IStartup {
    /** A guide's steps. */
    @FunctionalInterface
    private interface Walk {
        void follow(Reader reader) throws Throwable;
    }

    private static final int WATCH_MILLIS = 20_000;
    private static final List<Map.Entry<String, Walk>> WALKS = List.of(
            Map.entry("getting-started", GettingStartedWalk::follow),
            Map.entry("tutorial", TutorialWalk::follow),
            Map.entry("own-scenario", OwnScenarioWalk::follow),
            Map.entry("another-war", AnotherWarWalk::follow),
            Map.entry("events-and-tuning", EventsAndTuningWalk::follow),
            Map.entry("club-table", ClubTableWalk::follow),
            Map.entry("terrain-map", TerrainMapWalk::follow),
            Map.entry("sending-a-mod", SendingWalk::follow));

    @Override
    public void earlyStartup() {
        Display display = PlatformUI.getWorkbench().getDisplay();
        // Not in the asynchronous task itself, which would hold up the later ones.
        display.asyncExec(() -> display.timerExec(0, () -> Runtime.getRuntime().halt(tour())));
    }

    private static int tour() {
        String chosen = System.getenv("CWS_GUIDES");
        watchMessages(List.of());
        try {
            Ui.until("the examples are there", Reader.project(ExamplesProject.PROJECT)::exists);
            Camera.prepare();
            for (Map.Entry<String, Walk> walk : WALKS) {
                if (chosen.isBlank() || List.of(chosen.split(" ")).contains(walk.getKey())) {
                    System.out.println("Following " + walk.getKey());
                    walk.getValue().follow(new Reader(walk.getKey()));
                }
            }
            return 0;
        } catch (Throwable failure) {
            return report(failure);
        }
    }

    /** A message that no step answers would hold up the tour for good. */
    private static void watchMessages(List<Shell> before) {
        List<Shell> open = Arrays.stream(Display.getCurrent().getShells())
                .filter(shell -> shell.isVisible() && shell.getData() instanceof MessageDialog)
                .toList();
        open.stream().filter(before::contains).findFirst().ifPresent(message -> Runtime.getRuntime()
                .halt(report(new AssertionError("No step answers: " + Ui.words(message)))));
        Display.getCurrent().timerExec(WATCH_MILLIS, () -> watchMessages(open));
    }

    private static int report(Throwable failure) {
        Path screen = Path.of("failure.png").toAbsolutePath();
        failure.printStackTrace();
        Camera.save(Display.getCurrent().getBounds(), screen);
        System.err.println("The screen is in " + screen);
        return 1;
    }
}
