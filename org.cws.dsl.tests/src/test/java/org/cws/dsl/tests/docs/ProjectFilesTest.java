package org.cws.dsl.tests.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files with which Eclipse imports the checkout say what the build does. */
class ProjectFilesTest {
    private static List<String> found(String pattern, String file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Checkout.ROOT.resolve(file)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.cws.dsl", "org.cws.dsl.ide", "org.cws.dsl.ui", "org.cws.dsl.ui.tests"})
    void aBundlesClassPathIsThatOfItsBuild(String bundle) throws IOException {
        assertEquals(
                List.of(found("source\\.\\. = (.*)/", bundle + "/build.properties")
                        .get(0)
                        .split("/,")),
                found("kind=\"src\" path=\"(.*?)\"", bundle + "/.classpath"));
        assertEquals(
                found("(lib/\\S+\\.jar)", bundle + "/META-INF/MANIFEST.MF"),
                found("kind=\"lib\" path=\"(.*?)\"", bundle + "/.classpath"));
    }

    @Test
    void theTargetHasThePartsThatMavenUses() throws IOException {
        String release = found("<eclipse.release>(.*?)<", "pom.xml").get(0);
        assertEquals(
                found("platform/(\\S+\\.target)</uri>", "pom.xml").stream()
                        .map(part -> part.replace("${eclipse.release}", release))
                        .toList(),
                found("}/(\\S+\\.target)\"", "platform/development.target"));
    }
}
