package org.cws.dsl.tests.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Risk;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Scratch;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Follows each help text that comes without a fix: the finding must go, and no error may come of it. */
class HelpTextTest {
    private static final List<Outcome> OUTCOMES = new ArrayList<>();

    private record Outcome(Remedy remedy, List<Finding> before, List<Finding> after) {
        boolean aimedAt(Finding finding) {
            return finding.code().equals(remedy.code()) && !finding.help().isEmpty();
        }

        Stream<Finding> mended() {
            List<Finding> gone = new ArrayList<>(before);
            after.forEach(gone::remove);
            return gone.stream().filter(this::aimedAt);
        }

        @Override
        public String toString() {
            return remedy.toString();
        }
    }

    @BeforeAll
    static void followAll() throws IOException, FileFailure {
        for (List<Remedy> remedies : List.of(Remedy.edits(), FileRemedies.ALL, WorkbookRemedies.ALL)) {
            for (Remedy remedy : remedies) {
                OUTCOMES.add(follow(remedy));
            }
        }
    }

    @ParameterizedTest
    @FieldSource("OUTCOMES")
    void eachRemedyMendsItsCase(Outcome outcome) {
        Finding.assertMended(outcome::aimedAt, outcome.before(), outcome.after(), Set.of());
    }

    @Test
    void eachHelpThatACaseShowsIsFollowed() throws FileFailure {
        Map<String, String> unfollowed = new TreeMap<>();
        for (Path input : Cases.all()) {
            check(List.of(input)).stream()
                    .filter(finding -> !finding.help().isEmpty())
                    .forEach(finding -> unfollowed.putIfAbsent(
                            finding.advice(),
                            Cases.FOLDER.relativize(input) + " " + finding.code() + ": " + finding.help()));
        }
        OfferedFix.all()
                .forEach(fix -> unfollowed.remove(Finding.of(fix.diagnostic()).advice()));
        OUTCOMES.stream().flatMap(Outcome::mended).forEach(finding -> unfollowed.remove(finding.advice()));
        assertEquals("", String.join("\n", unfollowed.values().stream().sorted().toList()));
    }

    private static Outcome follow(Remedy remedy) throws IOException {
        Path file = Path.of(remedy.file());
        String topic = file.getName(0).toString();
        try (Scratch copy = new Scratch()) {
            new Project(Cases.FOLDER).copy(topic, copy.path().resolve(topic));
            List<Path> input = List.of(copy.path().resolve(file.subpath(0, 2)));
            List<Finding> before = check(input);
            List<Path> next = remedy.action().take(copy.path().resolve(file));
            return new Outcome(remedy, before, check(next.isEmpty() ? input : next));
        }
    }

    /** Through the command line, which checks legacy files too. */
    private static List<Finding> check(List<Path> paths) {
        Run run = Run.in(
                paths.get(0).getParent(),
                Stream.concat(
                                Stream.of("check", "--format", "json"),
                                paths.stream().map(Path::toString))
                        .toArray(String[]::new));
        assertNotEquals(2, run.status(), run.err());
        return JsonParser.parseString(run.out()).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(found -> new Finding(
                        found.get("severity").getAsString().equals("error")
                                && Formats.LANGUAGE
                                                .code(found.get("code").getAsString())
                                                .orElseThrow()
                                                .risk()
                                        == Risk.NONE,
                        found.get("code").getAsString(),
                        found.get("message").getAsString(),
                        found.get("help").getAsString()))
                .toList();
    }
}
