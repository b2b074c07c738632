package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One line drops the armies that a side inherits. */
class RemoveAllArmiesTest {
    private static final String FILE = "CWS.INI";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            remove all armies | remove army McDowell, Patterson, McClellan, Lyon
            remove army Lyon  remove all armies | remove army McDowell, Patterson, McClellan, Lyon
            army Lyon at StLouis { 40_000 men  supply 1 }  remove all armies | remove army McDowell, Patterson, McClellan  replace army Lyon at StLouis { 40_000 men  supply 1 }
            remove all armies  army Grant instead of Lyon | remove army McDowell, Patterson, McClellan  army Grant instead of Lyon
            remove all armies  army McDowell instead of Lyon | remove army McDowell, Patterson, McClellan  army McDowell instead of Lyon
            """)
    void meansARemovalOfEach(String body, String typed) throws FileFailure {
        assertEquals(
                Sources.variant("union { " + typed + " }").lines(FILE),
                Sources.variant("union { " + body + " }").lines(FILE));
    }

    @Test
    void anArmyOfTheSameNameInheritsNothing() throws FileFailure {
        assertEquals(
                List.of("missing-property"),
                Sources.variant("union { remove all armies  army Lyon at StLouis { 40_000 men } }")
                        .codes());
    }

    @Test
    void aMixinDropsTheArmiesBeforeItAndNoLaterOnes() throws FileFailure {
        String army = "army Grant at StLouis { 40_000 men  supply 1 }";
        assertEquals(
                Sources.variant("union { remove all armies " + army + " }").lines(FILE),
                Sources.compile("use \"civil-war/1861.cws\" abstract scenario Peace { union { remove all armies } }"
                                + " scenario A extends Sumter, Peace { union { " + army + " } }"
                                + " scenario B extends A { union { cash 250 } }")
                        .lines(FILE));
    }
}
