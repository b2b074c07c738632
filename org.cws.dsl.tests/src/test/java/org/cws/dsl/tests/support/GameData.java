package org.cws.dsl.tests.support;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;

/** The data files of our own example, in a folder where a test can spoil them. A character stands for each byte. */
public record GameData(Path folder) {
    public static final List<String> NAMES = List.of("CWS.INI", "CITIES.GRD", "CWSLEAD.DAT", "CWS.CFG");

    /** The files of Sumter, with the changes in a variant's body. */
    public static GameData in(Path folder, String changes) throws FileFailure {
        SafeOutput.write(folder, Sources.variant(changes).last().files());
        return new GameData(folder);
    }

    public String read(String name) throws IOException {
        return Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1);
    }

    public List<String> readAll() throws IOException {
        List<String> contents = new ArrayList<>();
        for (String name : NAMES) {
            contents.add(read(name));
        }
        return contents;
    }

    public GameData change(String name, UnaryOperator<String> change) throws IOException {
        String before = read(name);
        String after = change.apply(before);
        assertNotEquals(before, after, "the change must change " + name);
        Files.writeString(folder.resolve(name), after, StandardCharsets.ISO_8859_1);
        return this;
    }

    public GameData replace(String name, String text, String replacement) throws IOException {
        return change(
                name, content -> content.replaceFirst(Pattern.quote(text), Matcher.quoteReplacement(replacement)));
    }

    public GameData recode(String name, String charset, String prefix) throws IOException {
        Files.write(
                folder.resolve(name),
                (prefix + Files.readString(folder.resolve(name), Charset.forName("IBM437"))).getBytes(charset));
        return this;
    }
}
