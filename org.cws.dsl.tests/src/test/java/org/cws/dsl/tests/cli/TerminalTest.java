package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.cws.dsl.cli.TerminalEncoding;
import org.cws.dsl.tests.support.Launched;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What passes between the command line and its terminal or shell. */
class TerminalTest {
    private static final String STEERING = "\u001B\u009B\u007F\u202E\u2066\u200F";

    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
    }

    private void assertHarmless(String... arguments) {
        Run run = project.run(arguments);
        String printed = run.out() + run.err();
        assertTrue(printed.contains("mark"), printed);
        assertTrue(printed.chars().noneMatch(c -> STEERING.indexOf(c) >= 0), printed);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no name can hold a control character")
    void noCommandPrintsTheControlCharactersOfAName() throws IOException {
        String name = "mark\u001B[2J\u007F";
        project.write(name + "/a.cws", "roster  R { Lee 99 }");
        assertHarmless("check");
        assertHarmless("check", "--format", "json");
        assertHarmless("format", name);
        assertHarmless("build", "1861.cws", "-o", name);
        assertHarmless("report", "1861.cws", "-o", name);
        assertHarmless("import", name + "/Sumter", "-o", name + "/b.cws");
        assertHarmless("install", "1861.cws", "--to", name);
        assertHarmless("restore", name);
    }

    @Test
    void noCommandPrintsTheControlCharactersOfATextOrArgument() throws IOException {
        String text = "mark" + STEERING.substring(1);
        project.write("a.cws", "terrain A { slope S  hex H { color #010203 } }");
        project.write("b.cws", "terrain B { slope S  hex H { color #010203  description \"mark\u202E\" } }");
        project.write("bad.cws", "roster R { Lee \"" + text + "\" 99 }");
        assertHarmless("check", "bad.cws");
        assertHarmless("diff", "a.cws", "b.cws");
        assertHarmless("diff", "a.cws", "b.cws", "--as-variant");
        assertHarmless("diff", "a.cws", "b.cws", "--format", "json");
        assertHarmless("explain", text);
        assertHarmless("new", "scenario", text);
        assertHarmless("--" + text);
        assertTrue(JsonParser.parseString(project.run("diff", "a.cws", "b.cws", "--format", "json")
                        .out())
                .toString()
                .contains("202E"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedWriteToStandardOutputExitsWithTwo() throws Exception {
        assertEquals(
                new Run(2, "", "cws: cannot write to standard output, so what was printed is incomplete\n"),
                Launched.in(project.folder(), List.of("sh", "-c", "exec \"$@\" > /dev/full", "sh"), "64m", "explain")
                        .finished());
    }

    @Test
    void explainsTheBackslashThatSwallowsArguments() {
        assertEquals(
                new Run(
                        2,
                        "",
                        "cws: the backslash at the end of \"My Mods\\\" hides the closing quote, and swallows what follows; leave that backslash out: \"My Mods\"\n"),
                project.run("report", "My Mods\" -o pages"));
        assertEquals(
                "cws: the backslash at the end of \"My Game\\\" hides the closing quote; leave that backslash out: \"My Game\"\n",
                project.run("install", "1861.cws", "--to", "My Game\"").err());
    }

    @ParameterizedTest
    @CsvSource({
        "Windows 11, cp850, ,       true,  IBM850",
        "Windows 11, ,      ,       false, UTF-8",
        "Windows 11, ,      cp850,  true,  IBM850",
        "Windows 11, ,      cp850,  false, IBM850",
        "Windows 11, ,      Cp1252, true,  windows-1252",
        "Windows 11, ,      Cp1252, false, UTF-8",
        "Linux,      ,      cp850,  true,  UTF-8"
    })
    void aWindowsConsoleGetsItsCodePage(String os, String java17, String later, boolean terminal, String expected) {
        Properties system = new Properties();
        system.setProperty("os.name", os);
        system.setProperty("native.encoding", "Cp1252");
        if (java17 != null) {
            system.setProperty("sun.stdout.encoding", java17);
        }
        if (later != null) {
            system.setProperty("stdout.encoding", later);
        }
        assertEquals(Charset.forName(expected), TerminalEncoding.of(system, "stdout", terminal));
    }
}
