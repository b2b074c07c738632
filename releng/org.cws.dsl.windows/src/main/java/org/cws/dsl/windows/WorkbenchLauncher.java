package org.cws.dsl.windows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JOptionPane;
import org.eclipse.equinox.launcher.Main;

/** Runs inside {@code cws-ide.exe}, and does the work of Eclipse's native launcher, which is not on Maven Central. */
public final class WorkbenchLauncher {
    private static final String DATA = "-data";
    private static final int FAILED = 13;
    private static final int RESTART = 23;
    private static final int RELAUNCH = 24;

    private WorkbenchLauncher() {}

    public static void main(String[] given) throws IOException {
        Path program = Path.of(System.getProperty("jpackage.app-path"));
        List<String> arguments = new ArrayList<>(List.of(given));
        if (workspaceIn(arguments).isEmpty()) {
            arguments.addAll(0, List.of(DATA, defaultWorkspace()));
        }
        int status = run(program, arguments);
        if (status == RESTART || status == RELAUNCH) {
            restart(program, arguments);
        } else if (status == FAILED) {
            // There is no console to print to.
            JOptionPane.showMessageDialog(null, exitData(), "CWS DSL", JOptionPane.ERROR_MESSAGE);
        }
        System.exit(status);
    }

    private static String defaultWorkspace() {
        return System.getenv()
                .getOrDefault(
                        "CWS_WORKSPACE",
                        Path.of(System.getProperty("user.home"), "cws-workspace")
                                .toString());
    }

    private static int run(Path program, List<String> arguments) {
        System.setProperty("cws.examples", program.resolveSibling("examples").toString());
        String preferences = program.resolveSibling("workbench/preferences.ini").toString();
        List<String> all = new ArrayList<>(List.of("-nosplash", "-pluginCustomization", preferences));
        // Without these two, the preference page Startup and Shutdown throws, and Switch Workspace refuses.
        all.addAll(List.of("-launcher", program.toString(), "-vm", program.toString()));
        all.addAll(arguments);
        return new Main().run(all.toArray(String[]::new));
    }

    private static void restart(Path program, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(arguments);
        workspaceIn(exitData().lines().toList()).ifPresent(next -> command.set(command.indexOf(DATA) + 1, next));
        command.add(0, program.toString());
        new ProcessBuilder(command).inheritIO().start();
    }

    /** What Eclipse leaves for its launcher: the next command line with an argument on each line, or an error. */
    private static String exitData() {
        return System.getProperty("eclipse.exitdata", "");
    }

    private static Optional<String> workspaceIn(List<String> arguments) {
        return arguments.stream()
                .dropWhile(argument -> !argument.equals(DATA))
                .skip(1)
                .findFirst();
    }
}
