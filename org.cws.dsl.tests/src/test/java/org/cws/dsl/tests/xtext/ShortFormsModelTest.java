package org.cws.dsl.tests.xtext;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.inject.Inject;
import java.util.List;
import org.cws.dsl.cws.CityElement;
import org.cws.dsl.cws.SourceFile;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.serializer.ISerializer;
import org.eclipse.xtext.testing.util.ParseHelper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists of names, 'instead of', 'scale' and 'change' are in the model, and the serializer writes them back. */
class ShortFormsModelTest extends XtextTest {
    @Inject
    private ParseHelper<SourceFile> parser;

    @Inject
    private ISerializer serializer;

    @Inject
    private IQualifiedNameProvider names;

    /** A copy has no text behind it, as a model from XMI has none. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "map M { city A , B \"x\" { remove link C , D } city E instead of F at 1 , 2 remove city G , H }",
                "scenario S { union { remove all armies army A instead of B army C , D at E } }",
                "roster R { A \"x\" B 7 instead of C D instead of E 3 F , G 2 before A remove H , I }",
                "pdt P { change weapon A , B { 2 : 3 } change fire table { 4 : 1 } change melee table { odds 1 : 1 1 / 0 } nation a , b { } }",
                "pdt P { retime to 10 min scale fire table , melee table by 1 / 3 in 18 columns scale line , wagon in forest , marsh by 50 % scale weapon A , B by 1 / 2 scale weapons by 5 % }",
                "supply S { division \"a\" , b 2 battalions remove division c , \"d\" }",
                "terrain T { hex A , B { cell \"a\" , \"b\" 1 remove cell \"c\" , \"d\" } }"
            })
    void aModelWithoutTextIsWrittenAsItWasRead(String text) throws Exception {
        SourceFile file = parser.parse(text);
        assertEquals(List.of(), file.eResource().getErrors());
        SourceFile copy = EcoreUtil.copy(file);
        file.eResource().getContents().set(0, copy);
        assertEquals(text, serializer.serialize(copy).replaceAll("\\s+", " ").strip());
    }

    @Test
    void eachNameOfAListIsExported() throws Exception {
        CityElement city = EcoreUtil2.getAllContentsOfType(parser.parse("map M { city A, B }"), CityElement.class)
                .get(0);
        assertEquals("M.A", names.getFullyQualifiedName(city).toString());
        assertEquals("M.B", names.getFullyQualifiedName(city.getOthers().get(0)).toString());
    }
}
