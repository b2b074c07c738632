package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sources as editors and web pages leave them give the same files as clean ones, in any locale. */
class OrdinaryFilesTest {
    private static final String ACCENTED =
            "use \"civil-war\\1861.cws\"\n@allow(assumed-encoding)\nscenario Übung extends Sumter { map { city Atlanta \"Atlantä\" }  victory { deadline May -1865 } }\n";

    @TempDir
    Path temporary;

    private Map<String, String> build(
            String folder, UnaryOperator<String> change, String charset, UnaryOperator<String> rename)
            throws Exception {
        Project project = new Project(temporary.resolve(folder));
        Map<String, String> sources = new HashMap<>(Map.of("accented.cws", ACCENTED));
        for (Path example : SourceFinder.find(List.of(Checkout.EXAMPLES))) {
            sources.put(Checkout.EXAMPLES.relativize(example).toString(), Files.readString(example));
        }
        for (String name : sources.keySet()) {
            SafeOutput.write(
                    project.path(rename.apply(name)),
                    change.apply(sources.get(name)).getBytes(charset));
        }
        project.run("build").succeeded();
        return project.snapshot("generated");
    }

    private Map<String, String> clean(String folder) throws Exception {
        return build(folder, text -> text, "UTF-8", name -> name);
    }

    private DynamicTest saved(String how, String charset, UnaryOperator<String> change) {
        return DynamicTest.dynamicTest(
                how, () -> assertEquals(clean("clean"), build(how, change, charset, name -> name)));
    }

    @TestFactory
    Stream<DynamicTest> givesTheSameFiles() {
        return Stream.of(
                saved("CR LF", "UTF-8", text -> text.replace("\n", "\r\n")),
                saved("CR", "UTF-8", text -> text.replace("\n", "\r")),
                saved("mark", "UTF-8", text -> "\uFEFF" + text),
                saved("Notepad's Unicode", "UTF-16LE", text -> "\uFEFF" + text.replace("\n", "\r\n")),
                saved("big-endian without a mark", "UTF-16BE", text -> text),
                saved("ANSI", "windows-1252", text -> text),
                saved("tabs", "UTF-8", text -> text.replace("    ", "\t")),
                saved("no-break spaces", "UTF-8", text -> text.replace("  ", " \u00A0")),
                saved("curly quotes and dashes", "windows-1252", text -> text.replaceAll(
                                "\"([^\"\n]*)\"", "\u201C$1\u201D")
                        .replaceAll(" -(\\d)", " \u2013$1")),
                saved("accents in two characters", "UTF-8", text -> Normalizer.normalize(text, Normalizer.Form.NFD)),
                saved("no last line end", "UTF-8", text -> text.strip() + " // the end"));
    }

    @Test
    void findsUpperCaseNamesInAFolderWithSpacesAndAccents() throws Exception {
        assertEquals(
                clean("clean"),
                build("Mes scénarios (2)", text -> text, "UTF-8", name -> name.toUpperCase(Locale.ROOT)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG", "th-TH-u-nu-thai"})
    void givesTheSameFilesAndSourcesInAnyLocale(String tag) throws Exception {
        Map<String, String> expected = everything("clean");
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertEquals(expected, everything(tag));
        } finally {
            Locale.setDefault(usual);
        }
    }

    private Map<String, String> everything(String folder) throws Exception {
        clean(folder);
        Project project = new Project(temporary.resolve(folder));
        for (Path generated : SourceFinder.entries(project.path("generated"))) {
            if (!Formats.LEGACY.setsIn(List.of(generated)).isEmpty()) {
                project.run("import", generated.toString(), "-o", "imported/" + generated.getFileName() + ".cws")
                        .succeeded();
            }
        }
        return project.snapshot(".");
    }
}
