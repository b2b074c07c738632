package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What builds, but perhaps not as it was meant, gets a warning whose fix gives what was meant. */
class SilentMisreadsTest {
    private static final String WAR = "use \"civil-war/1861.cws\"\n";
    private static final String FORTS = WAR + "abstract scenario Forts { map { city Atlanta { fort 2 } } }\n";

    private static List<String> fixed(String source, String code) throws FileFailure {
        Sources compiled = Sources.compile(source);
        assertEquals(List.of(code), compiled.codes());
        return compiled.diagnostics().get(0).details().fixes().stream()
                .map(fix -> TextEdit.apply(source, fix.edits()))
                .toList();
    }

    @Test
    void aThousandsDotOffersBothReadings() throws Exception {
        String source = WAR + "scenario V extends Sumter { union { cash 1.000 } }";
        assertEquals(
                List.of(source.replace("1.000", "1_000"), source.replace("1.000", "1")),
                fixed(source, "ambiguous-number"));
        assertEquals(
                Sources.variant("union { cash 1 }").lines("CWS.INI"),
                Sources.variant("@allow(ambiguous-number) union { cash 1.000 }").lines("CWS.INI"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "use \"civil-war/1861.cws\" scenario V extends Sumter { union { railroad 100.000 men } }",
                "use \"flashpoint/central-europe.cws\" terrain V extends CentralEurope { hex Marsh { height 1.000 m } }",
                "use \"battleground/15-minutes.cws\" pdt V extends Borodino { weapon Q { 2.000 1 } }"
            })
    void aThousandsDotIsFoundInEveryFormat(String source) throws Exception {
        assertTrue(Sources.compile(source).codes().contains("ambiguous-number"));
    }

    @Test
    void aMixinAheadOfItsBaseIsPutBehindIt() throws Exception {
        String source = FORTS + "scenario V extends Forts, Sumter {}";
        String mended = fixed(source, "discarded-changes").get(0);
        assertEquals(FORTS + "scenario V extends Sumter, Forts {}", mended);
        assertEquals(List.of(), Sources.compile(mended).codes());
        assertEquals(
                Sources.variant("map { city Atlanta { fort 2 } }").lines("CITIES.GRD"),
                Sources.compile(mended).lines("CITIES.GRD"));
    }

    @Test
    void changesToARosterAreDiscardedAlike() throws Exception {
        String source =
                WAR + "abstract scenario M { union { commanders { Grant 3 } } } scenario V extends M, Sumter {}";
        assertEquals(
                List.of(),
                Sources.compile(fixed(source, "discarded-changes").get(0)).codes());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scenario A extends Sumter, Forts {} scenario V extends A { map DividedStates }",
                "scenario V extends Sumter, Forts { map DividedStates }",
                "scenario V extends Sumter { replace victory { cities 80% } }"
            })
    void discardingOnPurposeIsNoMistake(String declarations) throws Exception {
        assertEquals(List.of(), Sources.compile(FORTS + declarations).codes());
    }

    @Test
    void aNameInAnotherLetterCaseIsOfferedTheInheritedOne() throws Exception {
        String source = "use \"battleground/15-minutes.cws\"\npdt V extends Borodino { weapon m { 9 9 } }";
        assertEquals(List.of(source.replace("weapon m", "weapon M")), fixed(source, "near-name"));
        assertEquals(
                List.of(),
                Sources.compile(source.replace("weapon m", "remove weapon M  weapon m"))
                        .codes());
    }

    @Test
    void aNearNameIsFoundInTerrain() throws Exception {
        assertEquals(
                List.of("near-name"),
                Sources.compile(
                                "use \"flashpoint/central-europe.cws\" terrain V extends CentralEurope { hex marsh { color #123456 } }")
                        .codes());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scenario V extends Sumter {\n    union {\n        commanders { remove Lyon  Newman 5 }\n    }\n}",
                "use \"civil-war/rosters.cws\"\nroster R extends Federals { remove Lyon  Newman 5 }\nscenario V extends Sumter { union { commanders R } }"
            })
    void aRemovedCommanderIsBlamedAtHisRemovalAndHisArmyCanFollow(String declarations) throws Exception {
        String source = WAR + declarations;
        String mended = fixed(source, "unknown-name").get(0);
        Span blamed = Sources.compile(source).diagnostics().get(0).span();
        assertEquals(source.indexOf("Lyon"), blamed.start());
        assertEquals("test.cws", blamed.path().getFileName().toString());
        assertTrue(mended.contains("remove army Lyon"));
        assertEquals(List.of(), Sources.compile(mended).codes());
    }
}
