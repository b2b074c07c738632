package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.io.Limits;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What keeps the work in step with the input. The benchmark has the times. */
class LargeInputsTest {
    private static final int NAMES = 200;

    private Project project;

    @BeforeEach
    void startEmpty(@TempDir Path folder) {
        project = new Project(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        %s | abstract terrain Woodland# extends Wodland# {}
        terrain T { %s } | hex Woodland# after Wodland#
        map M { %s } | city Woodland# at 100, 100 { income 1  links Wodland# }
        """)
    void reportsEveryUnknownNameAndSuggestsASpellingForTheFirstFifty(String frame, String line) throws IOException {
        project.write("many.cws", frame.formatted(repeated(line)));
        Run run = project.run("check", "many.cws");
        assertEquals(NAMES, Collections.frequency(run.codes(), "error[unknown-name]"));
        assertEquals(
                50,
                run.err()
                        .lines()
                        .filter(help -> help.startsWith("help: did you mean"))
                        .count());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pdt P for NIR { weapon A { %s 1 } } | '1 '
        map M { city A { links %s B } } | 'B, '
        """)
    void refusesAStatementOfEndlessValues(String frame, String value) throws IOException {
        project.write("long.cws", frame.formatted(value.repeat(Limits.STATEMENT_VALUES)));
        Run run = project.run("check", "long.cws");
        assertEquals(List.of("error[too-large]"), run.codes());
        assertTrue(run.err().contains("this statement has more than 20_000 values"), run.err());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            map M { city %s { links %s } }              | C#
            map M { city %s { add link %s } }           | C#
            terrain T { hex %s { %s } }                 | cell "C#" 1
            pdt P for NIR { weapon %s { %s } }          | 1
            events E { event %s { %s } }                | text "A"
            """)
    void refusesAListThatRepeatsMillionsOfValues(String frame, String value) throws IOException {
        String values = numbered(value, value.startsWith("C") ? "," : " ");
        project.write("square.cws", frame.formatted(numbered("C#", ","), values));
        Run run = project.run("check", "square.cws");
        assertEquals(List.of("error[too-large]"), run.codes());
        assertTrue(run.err().contains("repeat more than the limit of 500_000 values"), run.err());
    }

    @Test
    void holdsEachOfManyListsAgainstTheFirstOnly() throws IOException {
        project.write("lists.cws", "abstract terrain T { " + repeated("hex A, B { cover 1 }") + " }");
        assertEquals(
                Collections.nCopies(2 * (NAMES - 1), "error[repeated-property]"),
                project.run("check", "lists.cws").codes());
    }

    private static String numbered(String item, String separator) {
        return IntStream.range(0, 5_000)
                .mapToObj(number -> item.replace("#", Integer.toString(number)))
                .collect(Collectors.joining(separator));
    }

    private static String repeated(String line) {
        return IntStream.range(0, NAMES)
                .mapToObj(number -> line.replace("#", Integer.toString(number)) + "\n")
                .collect(Collectors.joining());
    }
}
