package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A statement that names several elements means what a statement for each would. */
class NameListsTest {
    private static final Map<String, String> VARIANTS = Map.of(
            "scenario", "use \"civil-war/1861.cws\" scenario V extends Sumter { %s }",
            "pdt", "use \"battleground/15-minutes.cws\" pdt V extends Waterloo { %s }",
            "supply",
                    "supply S { division A 1 battalion  division \"2nd\" 2 battalions  division C 3 battalions } supply V extends S { %s }",
            "terrain", "use \"flashpoint/central-europe.cws\" terrain V extends CentralEurope { %s }");

    private static List<ByteBuffer> files(String kind, String body) throws FileFailure {
        return Sources.compile(VARIANTS.get(kind).formatted(body)).last().files().stream()
                .map(file -> ByteBuffer.wrap(file.bytes()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scenario | map { city Paducah, Lexington { owner union } } | map { city Paducah { owner union }  city Lexington { owner union } }
            scenario | map { city Paducah { fort 2 }  city Paducah, Lexington { fort 1  income 9 } } | map { city Paducah { fort 2  income 9 }  city Lexington { fort 1  income 9 } }
            scenario | map { city Mobile, Paducah { add link Kanawha } } | map { city Mobile { add link Kanawha }  city Paducah { add link Kanawha } }
            scenario | map { city Atlanta { remove link Columbia, Chattanooga } } | map { city Atlanta { remove link Columbia  remove link Chattanooga } }
            scenario | union { army Grant, Buell at Baltimore after McDowell { 5_000 men  supply 5 } } | union { army Grant at Baltimore after McDowell { 5_000 men  supply 5 }  army Buell at Baltimore after Grant { 5_000 men  supply 5 } }
            scenario | union { remove army Lyon, Patterson } | union { remove army Lyon  remove army Patterson }
            scenario | union { commanders { remove Banks, Butler  of, instead 3  all, change 4  remove Grant, Buell } } | union { commanders { remove Banks  remove Butler  remove Grant  remove Buell  of 3  instead 3  all 4  change 4 } }
            pdt | nation french, allied { brigade 7 } | nation french { brigade 7 }  nation allied { brigade 7 }
            pdt | weapon S, L "Cavalry" before M { 4 1 } | weapon S "Cavalry" before M { 4 1 }  weapon L "Cavalry" before M { 4 1 }
            supply | division A, "2nd" 9 battalions | division A 9 battalions  division "2nd" 9 battalions
            supply | remove division "2nd", C | remove division "2nd"  remove division C
            terrain | hex Woods, Marsh { cover 33 } | hex Woods { cover 33 }  hex Marsh { cover 33 }
            """)
    void meansAStatementForEach(String kind, String list, String singly) throws FileFailure {
        assertNotEquals(files(kind, ""), files(kind, list));
        assertEquals(files(kind, singly), files(kind, list));
    }

    @Test
    void aMistakeInTheSharedBodyIsReportedOnce() throws FileFailure {
        assertEquals(
                List.of("wrong-value"),
                Sources.variant("map { city Paducah, Lexington { income lots } }")
                        .codes());
    }
}
