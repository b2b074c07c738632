package org.cws.dsl.tests.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A difference that is printed as a variant takes the short forms. */
class ShortVariantTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            civil-war/1861.cws | Sumter | scenario | map { city York instead of Tullahoma at 440, 50 { owner union income 4 links Baltimore } }
            civil-war/1861.cws | Sumter | scenario | union { commanders { Scott instead of Banks } }
            civil-war/1861.cws | Sumter | scenario | union { army Grant instead of Patterson }
            battleground/15-minutes.cws | Borodino | pdt | change weapon R { 3: 4 }
            battleground/15-minutes.cws | Borodino | pdt | change fire table { 24: 1 1 1 1 1 1 1 1 1 1 1 1 }
            battleground/15-minutes.cws | Borodino | pdt | change melee table { odds 1:1 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 2/2 }
            """)
    void givesBackWhatWasWritten(String file, String base, String kind, String body, @TempDir Path folder)
            throws IOException {
        Project project = new Project(folder);
        project.write(
                "mod.cws",
                "use \"" + Checkout.EXAMPLES.resolve(file).toString().replace('\\', '/') + "\" " + kind
                        + " Mod extends " + base + " { " + body + " }");
        project.run("build", "mod.cws").succeeded();
        Run diff = project.run("diff", Checkout.EXAMPLES.resolve(file) + ":" + base, "generated/Mod", "--as-variant");
        assertEquals(
                kind + " Mod extends " + base + " { " + body + " }",
                diff.out().replaceFirst("use .*", "").replaceAll("\\s+", " ").strip(),
                diff.err());
    }
}
