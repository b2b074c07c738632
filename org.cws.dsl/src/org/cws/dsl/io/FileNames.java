package org.cws.dsl.io;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows which file names work on every system, Windows above all. */
public final class FileNames {
    private static final int LONGEST = 80;
    private static final Pattern DEVICE =
            Pattern.compile("(?i)(CON|PRN|AUX|NUL|(COM|LPT)[0-9\u00B9\u00B2\u00B3]) *(\\..*)?");
    private static final Pattern FORBIDDEN = Pattern.compile("[\\\\/:*?\"<>|\\p{Cntrl}]");

    private FileNames() {}

    /** Why a text cannot be the name of one file or folder, in words that complete "it ...". */
    public static Optional<String> flaw(String name) {
        if (name.isEmpty()) {
            return Optional.of("is empty");
        } else if (name.length() > LONGEST) {
            return Optional.of("is longer than " + LONGEST + " characters");
        } else if (FORBIDDEN.matcher(name).find()) {
            return Optional.of("holds an invisible character or one of \\ / : * ? \" < > |");
        } else if (name.endsWith(".") || name.endsWith(" ")) {
            return Optional.of("ends with a full stop or a space");
        } else if (DEVICE.matcher(name).matches()) {
            return Optional.of("is a name that Windows keeps for itself");
        }
        return Optional.empty();
    }

    /** The same for the first unusable step of a path within a folder, with / between its steps. */
    public static Optional<String> flawOfPath(String path) {
        return Stream.of(path.split("/", -1))
                .flatMap(step -> flaw(step).stream())
                .findFirst();
    }

    /** The form in which two names are equal if Windows takes them for one file. */
    public static String folded(String name) {
        return name.toUpperCase(Locale.ROOT);
    }

    public static String folded(Path file) {
        return folded(String.valueOf(file.getFileName()));
    }

    public static boolean hasExtension(Path path, String extension) {
        return path.getFileName() != null && folded(path).endsWith(folded("." + extension));
    }

    /** A file's name without its last extension. */
    public static String stem(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
