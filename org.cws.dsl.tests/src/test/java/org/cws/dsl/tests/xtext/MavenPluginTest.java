package org.cws.dsl.tests.xtext;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** This module's build runs xtext-maven-plugin on the examples. */
class MavenPluginTest {
    @Test
    void generatesTheBytesOfTheCommandLine(@TempDir Path folder) throws IOException {
        assertEquals(
                XtextTest.builtByTheCommandLine(Checkout.EXAMPLES, folder),
                new Project(Path.of("target")).snapshot("xtext-maven-plugin"));
    }
}
