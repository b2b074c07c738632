package org.cws.dsl.tests.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What built with a release still builds, to the same bytes. */
class ReleasedSourcesTest {
    private static final Pattern KEYWORD = Pattern.compile("'([a-z][a-z_]*)'");

    private static final Pattern ANNOTATION = Pattern.compile("@allow\\((.*)\\)");

    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        project = new Project(folder);
    }

    @ParameterizedTest
    @EnumSource
    void theExamplesAndTheManualBuildToTheSameFiles(FrozenRelease release) throws Exception {
        release.files().copy("sources", project.folder());
        if (release == FrozenRelease.V0_1_0) {
            // The changelog's upgrade step, for the one source that needs it.
            String source = "manual-pdt-3.cws";
            project.write(source, project.read(source).replace("\npdt ", "\n@allow(dropped-rows)\npdt "));
        }
        project.run("build").succeeded();
        assertEquals(List.of(), differingFrom(release.files().read("sources.sha256")));
    }

    @Test
    void whatIsNowAnErrorBuildsToTheSameFilesOnceItIsAllowed() throws Exception {
        FrozenRelease.V0_2_0.files().copy("sources", project.folder());
        project.write("allowed.cws", FrozenRelease.V0_2_0.files().read("allowed.cws"));
        project.run("build", "allowed.cws").succeeded();
        assertEquals(List.of(), differingFrom(FrozenRelease.V0_2_0.files().read("allowed.sha256")));
    }

    @Test
    void withoutItsAnnotationEachOfThoseIsAnErrorAndBuildsNothing() throws Exception {
        FrozenRelease.V0_2_0.files().copy("sources", project.folder());
        Matcher annotations = ANNOTATION.matcher(FrozenRelease.V0_2_0.files().read("allowed.cws"));
        List<String> expected = annotations
                .results()
                .map(found -> "error[" + found.group(1) + "]")
                .sorted()
                .toList();
        project.write("bare.cws", annotations.replaceAll(""));
        assertEquals(
                expected,
                project.run("build", "bare.cws").codes().stream()
                        .filter(code -> code.startsWith("error"))
                        .sorted()
                        .toList());
        assertFalse(Files.exists(project.path("generated")));
    }

    /** A keyword that is added later was a plain name in the release, so today's grammar counts too. */
    @ParameterizedTest
    @EnumSource
    void everyKeywordIsStillAName(FrozenRelease release) throws Exception {
        release.files().copy("sources", project.folder());
        Set<String> words =
                new TreeSet<>(release.files().read("keywords.txt").lines().toList());
        KEYWORD.matcher(Files.readString(Checkout.ROOT.resolve("org.cws.dsl/src/org/cws/dsl/Cws.xtext")))
                .results()
                .forEach(keyword -> words.add(keyword.group(1)));
        List<String> command = new ArrayList<>(List.of("build"));
        StringBuilder sums = new StringBuilder();
        for (String word : words) {
            String source = "named-" + word + ".cws";
            project.write(source, release.files().read("named.template").replace("WORD", word));
            command.add(source);
            sums.append(release.files().read("named.sha256").replace("WORD", word));
        }
        project.run(command.toArray(String[]::new)).succeeded();
        assertEquals(List.of(), differingFrom(sums.toString()));
    }

    /** The generated files that do not match their line, which is as sha256sum prints it. */
    private List<String> differingFrom(String sums) throws Exception {
        List<String> differing = new ArrayList<>();
        for (String line : sums.split("\n")) {
            String[] sumAndName = line.split("  ");
            byte[] built = Files.readAllBytes(project.path("generated/" + sumAndName[1]));
            if (!HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(built))
                    .equals(sumAndName[0])) {
                differing.add(sumAndName[1]);
            }
        }
        return differing;
    }
}
