package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.List;
import org.cws.dsl.io.Csv;
import org.cws.dsl.io.Xml;
import org.junit.jupiter.api.Test;

/** A user's text stays text in CSV and XML. */
class EscapingTest {
    @Test
    void csvGuardsTextsButNotNumbers() {
        assertEquals(
                "-1,0.0000001,'-1,''=x,'plain,\"a;b\",\"say \"\"hi\"\"\",\"'\tx\"\r\n",
                Csv.text(List.of(
                        List.of(-1, new BigDecimal("1E-7"), "-1", "'=x", "'plain", "a;b", "say \"hi\"", "\tx"))));
    }

    @Test
    void xmlHoldsAnyText() {
        assertEquals(
                "&lt;a b=&quot;&#39;&amp;&quot;&gt;&#10;\uFFFD\uFFFD\uD83C\uDF32",
                Xml.escape("<a b=\"'&\">\n\u0001\uD800\uD83C\uDF32"));
    }
}
