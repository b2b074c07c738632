package org.cws.dsl.ui;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.text.Wording;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ProjectScope;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.osgi.service.prefs.BackingStoreException;

/** The preferences that builds and editors obey. */
public final class Settings {
    public static final String PLUGIN = "org.cws.dsl.ui";
    public static final String OUTPUT_FOLDER = "outputFolder";
    public static final String FORMAT_ON_SAVE = "formatOnSave";
    public static final String CLOSE_BRACKETS = "closeBrackets";
    public static final String MATCH_BRACKETS = "matchBrackets";
    public static final String BRACKET_COLOUR = "bracketColour";
    public static final String MARK_OCCURRENCES = "markOccurrences";
    public static final String ASSIST_WHILE_TYPING = "assistWhileTyping";
    public static final String OFFER_NATURE = "offerNature";
    public static final String SORT_OUTLINE = "sortOutline";
    public static final String PLAY_FOLDER = "playFolder";
    public static final String PLAY_COPIES = "playCopies";
    public static final String DOSBOX = "dosBox";

    /** The bitmap that the Preview view shows with a terrain set, or nothing. */
    public static final String BITMAP = "previewBitmap";

    /** The game's folder that was named last. After a dot and a keyword, the last for that kind of definition. */
    public static final String GAME_FOLDER = "gameFolder";

    /** Followed by a diagnostic's code. The value is a severity's word, or IGNORE. */
    public static final String SEVERITY = "severity.";

    public static final String IGNORE = "ignore";

    private static final IPreferenceStore STORE = new ScopedPreferenceStore(InstanceScope.INSTANCE, PLUGIN);

    // Eclipse saves only what a preference page changes, and would forget the folders that dialogs remember.
    static {
        InstanceScope.INSTANCE.getNode(PLUGIN).addPreferenceChangeListener(change -> {
            try {
                change.getNode().flush();
            } catch (BackingStoreException cause) {
                ErrorReporting.log(cause);
            }
        });
    }

    private Settings() {}

    public static IPreferenceStore store() {
        return STORE;
    }

    public static boolean isOn(String key) {
        return STORE.getBoolean(key);
    }

    public static String gameFolderKey(String kind) {
        return GAME_FOLDER + "." + kind;
    }

    /** A project's own preferences, which take the place of the workspace's. */
    public static IEclipsePreferences of(IProject project) {
        return new ProjectScope(project).getNode(PLUGIN);
    }

    public static IFolder outputFolder(IProject project) {
        String name = of(project).get(OUTPUT_FOLDER, STORE.getString(OUTPUT_FOLDER));
        return project.getFolder(
                outputFolderFlaw(name).isEmpty() ? name.replace('\\', '/') : STORE.getDefaultString(OUTPUT_FOLDER));
    }

    /** Why a text is not the path of a folder inside a project. */
    public static Optional<String> outputFolderFlaw(String path) {
        return Arrays.stream(path.split("[/\\\\]", -1))
                .flatMap(step -> FileNames.flaw(step).map(flaw -> Wording.quoted(step) + " " + flaw).stream())
                .findFirst()
                .map(flaw -> "Name a folder inside the project: " + flaw + ".");
    }

    /** The severities that the user has chosen, by code. */
    public static Map<String, String> severities() {
        Map<String, String> chosen = new HashMap<>();
        for (Code code : Formats.LANGUAGE.codes()) {
            String word = STORE.getString(SEVERITY + code.id());
            if (!word.isEmpty()) {
                chosen.put(code.id(), word);
            }
        }
        return chosen;
    }

    /** Diagnostics as the user wants to see them. An error stays one, since it stops the build. */
    public static List<Diagnostic> graded(List<Diagnostic> diagnostics) {
        return diagnostics.stream().flatMap(Settings::graded).toList();
    }

    private static Stream<Diagnostic> graded(Diagnostic diagnostic) {
        String word = STORE.getString(SEVERITY + diagnostic.code().id());
        return diagnostic.isError() || word.isEmpty()
                ? Stream.of(diagnostic)
                : Arrays.stream(Severity.values())
                        .filter(severity -> severity.word().equals(word))
                        .map(diagnostic::as);
    }
}
