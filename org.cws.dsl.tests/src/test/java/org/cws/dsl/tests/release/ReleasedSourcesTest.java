package org.cws.dsl.tests.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What built with a release still builds, to the same bytes. */
class ReleasedSourcesTest {
    private static final Pattern KEYWORD = Pattern.compile("'([a-z][a-z_]*)'");

    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        project = new Project(folder);
    }

    @ParameterizedTest
    @EnumSource
    void theExamplesAndTheManualBuildToTheSameFiles(FrozenRelease release) throws Exception {
        release.files().copy("sources", project.folder());
        project.run("build").succeeded();
        assertEquals(List.of(), differingFrom(release.files().read("sources.sha256")));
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
