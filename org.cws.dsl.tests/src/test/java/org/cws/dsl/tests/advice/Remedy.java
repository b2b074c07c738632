package org.cws.dsl.tests.advice;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;

/**
 * What a user does who follows a help text.
 *
 * @param file TOPIC/CASE, or a file in a case that is a folder
 */
record Remedy(String file, String code, String deed, Action action) {
    private static final Pattern EDIT = Pattern.compile("(\\S+) +(\\S+) +(.*?) =>(?: (.*))?");

    interface Action {
        /** Works on a copy of the file, and gives what the user checks next: nothing, if that is the case again. */
        List<Path> take(Path file) throws IOException;
    }

    /** Each line of advice/TOPIC.txt is an edit: FILE CODE OLD => NEW, with Java's escapes and a character for a byte. */
    static List<Remedy> edits() throws IOException, FileFailure {
        List<Remedy> edits = new ArrayList<>();
        for (Path list : SourceFinder.entries(Checkout.RESOURCES.resolve("advice"))) {
            Files.readAllLines(list, StandardCharsets.ISO_8859_1).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("//"))
                    .forEach(line -> edits.add(edit(FileNames.stem(list) + "/" + line)));
        }
        return edits;
    }

    private static Remedy edit(String line) {
        Matcher edit = EDIT.matcher(line);
        assertTrue(edit.matches(), "not FILE CODE OLD => NEW: " + line);
        String old = edit.group(3).translateEscapes();
        String replacement = Objects.toString(edit.group(4), "").translateEscapes();
        return new Remedy(edit.group(1), edit.group(2), line.substring(edit.start(3)), file -> {
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            int at = text.indexOf(old);
            assertTrue(at >= 0, line + ": the file does not hold that");
            Files.writeString(
                    file,
                    text.substring(0, at) + replacement + text.substring(at + old.length()),
                    StandardCharsets.ISO_8859_1);
            return List.of();
        });
    }

    @Override
    public String toString() {
        return file + " " + code + " " + deed;
    }
}
