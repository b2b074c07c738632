package org.cws.dsl.tests.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tree.Member;
import org.junit.jupiter.api.Test;

/** What designers read is free of the words that mean something only to a programmer. */
class PlainWordsTest {
    private static final Pattern JARGON = Pattern.compile(
            "(?i)\\b(DSL|definitions?|sources?|legacy|diagnostics?|findings|(a|the|each) finding|generat(e[sd]?|ing)"
                    + "|encodings?|code pages?|byte order|seeds?|catch-alls?|slots?|CIELAB|off by \\d+|knobs?"
                    + "|this events(?!\\.))\\b|\u0394E");

    /** Names that stay as they are: the product, what is typed or picked, codes, flags, folders and links. */
    private static final Pattern NAMES = Pattern.compile("CWS DSL|cws-dsl|`[^`]+`|'knob'|@allow\\([\\w-]+\\)( knob)?"
            + "|\\w+\\[[\\w-]+]|cws explain [\\w-]+|--[\\w-]+|Default: generated|generated[/\\\\]|source <\\("
            + "|]\\(\\S+\\)");

    /** A line that shows a place in the user's file, or the text that stands there. */
    private static final Pattern EXCERPT = Pattern.compile(" *(-->|\\d+ \\|).*");

    @Test
    void messages() throws IOException, FileFailure {
        assertPlain(Cases.printed().lines().filter(EXCERPT.asMatchPredicate().negate()));
    }

    @Test
    void explanationsOfCodes() {
        assertPlain(Formats.LANGUAGE.codes().stream().map(Code::explanation));
    }

    @Test
    void helpOfProperties() {
        assertPlain(withAllInside(Formats.LANGUAGE.source()).map(Member::help));
    }

    @Test
    void helpOfCommands() {
        String overview = Run.in(Checkout.ROOT, "--help").out();
        Stream<String> commands = Pattern.compile("(?m)^  ([a-z]+) ")
                .matcher(overview)
                .results()
                .map(command ->
                        Run.in(Checkout.ROOT, command.group(1), "--help").out());
        assertPlain(Stream.concat(Stream.of(overview), commands).map(help -> help.replaceAll("\\s+", " ")));
    }

    @Test
    void guides() throws IOException, FileFailure {
        List<String> paragraphs = new ArrayList<>();
        for (Path guide : SourceFinder.entries(Checkout.ROOT.resolve("docs/guides"))) {
            for (String paragraph : Files.readString(guide).replace("```", "").split("\\R\\R")) {
                paragraphs.add(guide.getFileName() + ": " + paragraph.replaceAll("\\s+", " "));
            }
        }
        assertPlain(paragraphs.stream());
    }

    private static Stream<Member> withAllInside(Member member) {
        List<Member> inside = member instanceof Section section ? section.members() : List.of();
        return Stream.concat(Stream.of(member), inside.stream().flatMap(PlainWordsTest::withAllInside));
    }

    private static void assertPlain(Stream<String> texts) {
        Stream<String> found = texts.distinct()
                .flatMap(text -> JARGON.matcher(NAMES.matcher(text).replaceAll("_"))
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .map(word -> "'" + word + "' in: " + text));
        assertEquals("", String.join("\n", found.toList()));
    }
}
