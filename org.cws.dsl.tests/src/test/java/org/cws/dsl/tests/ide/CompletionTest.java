package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            begins M|                                        ~ March, May
            options { realism | }                            ~ off, on
            map |                                            ~ DividedStates
            map { order | }                                  ~ as written, by label
            map { order as | }                               ~ written
            map { city NO| }                                 ~ Norfolk, NewOrleans
            map { city orl| }                                ~ NewOrleans
            map { city Atlanta { remove link | } }           ~ Chattanooga, Columbia, Montgomery, Savannah
            union { remove army | }                          ~ McDowell, Patterson, McClellan, Lyon
            union { remove | }                               ~ commanders, capital, cash, railroad, all armies, army, fleet
            union { capital Wa|                              ~ Washington
            union { commanders { McC| } }                    ~ McClellan
            union { army Grant at Atlanta { 40_000 | } }     ~ men
            union { army Grant at Atlanta { 40_000| } }      ~ 40_000 men
            union { army Grant at Atlanta { supply 1 | } }   ~ strength, experience, @allow
            union { fleet { ships "W" | } }                  ~ remove, @allow
            union { fleet at P| }                            ~ Philadelphia
            combat { attacker 12| }                          ~ 12%
            victory { cities 80% o| }                        ~ off
            victory { deadline May 1865 o| }                 ~ off
            options { realism on o| }                        ~ ''
            union { army Lee| }                              ~ ''
            @allow(one-|)                                    ~ one-way-link
            @|                                               ~ @allow
            // be|                                           ~ ''
            neutral "be|"                                    ~ ''
            """)
    void offersWhatMayStandInAScenario(String body, String labels) throws FileFailure {
        assertEquals(labels, String.join(", ", Editor.inVariant(body).labels()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            nation |                                         ~ russian, french
            fire |                                           ~ table
            scale clear, fo|                                 ~ forest, fort
            scale clear |                                    ~ by
            terrain { columns cavalry co| }                  ~ column, columns
            terrain { columns cavalry height  marsh: | }     ~ 8, no
            terrain { columns cavalry height  marsh: 3 4 | } ~ m
            hexsides { wall| }                               ~ low_wall, high_wall
            g|                                               ~ golden_morale
            """)
    void offersWhatMayStandInATable(String body, String labels) throws FileFailure {
        assertEquals(
                labels,
                String.join(", ", Editor.on(Editor.TABLE.formatted(body)).labels()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            hex Wo|                                          ~ Woods
            hex New before Ma|                               ~ Marsh
            edge New { dry  we| }                            ~ weight
            road New { in hex { dry  we| } }                 ~ weight
            road New { ign| }                                ~ ignored in hex
            road New { in hex { }  ign| }                    ~ ''
            layout { column "x" as red| }                    ~ red_low, red_high
            layout { column "Notes" } hex Woods { cell "|" } ~ "Notes"
            """)
    void offersWhatMayStandInATerrainSet(String body, String labels) throws FileFailure {
        assertEquals(
                labels,
                String.join(", ", Editor.on(Editor.TERRAIN.formatted(body)).labels()));
    }

    @Test
    void leavesOutTheFieldsOfOtherGames() throws FileFailure {
        assertEquals(List.of(), Editor.on("pdt X for BGW { golden| }").labels());
    }

    @Test
    void putsRequiredPropertiesFirstAndLeavesOutThoseGiven() throws FileFailure {
        assertEquals(
                List.of("income", "port", "links", "@allow"),
                Editor.on("map M { city A at 1, 2 {\n fort 1 owner rebel\n |\n} }")
                        .labels());
    }

    @Test
    void offersFreeCommandersOfTheSideWithTheirRatings() throws FileFailure {
        Editor editor = Editor.changing("1861.cws", "fleet at Philadelphia", "army |\n fleet at Philadelphia");
        assertEquals(16, editor.labels().size());
        assertEquals(List.of("Butler", "Buell", "Grant"), editor.labels().subList(0, 3));
        assertEquals("rating 9", editor.proposal("Grant").detail());
    }

    @Test
    void offersCitiesThatAreNotYetLinkedNearestFirst() throws FileFailure {
        Editor editor = Editor.on("""
                map M {
                    city Home at 100, 100 { links Listed, |
                    }
                    city Far at 400, 100 { owner rebel  income 7 }
                    city Listed at 101, 100
                    city Back at 102, 100 { links Home }
                    city Near at 130, 140
                }""");
        assertEquals(List.of("Near", "Far", "oneway", "none"), editor.labels());
        assertEquals(
                "owner rebel, income 7, 300 pixels away", editor.proposal("Far").detail());
    }

    @Test
    void anAbstractDeclarationBorrowsTheCitiesOfAnHeir() throws FileFailure {
        assertEquals(
                List.of("Washington"),
                Editor.on(
                                "use \"1861.cws\" abstract scenario A { union { capital Wa| } } scenario B extends Sumter, A {}")
                        .labels());
    }

    @Test
    void offersNoAncestorThatIsListedOrWouldCloseACircle() throws FileFailure {
        assertEquals(
                List.of("Other"),
                Editor.on("map Listed {} map Other {} map Heir extends M {} map M extends Listed, | {}")
                        .labels());
    }

    @Test
    void offersPathsThatAreNotUsedYet() throws FileFailure {
        assertEquals(
                List.of("1861.cws", "1862.cws"),
                Editor.on("use \"map.cws\"\nuse \"1|").labels().subList(0, 2));
        assertFalse(Editor.on("use \"map.cws\"\nuse \"|\"").labels().contains("map.cws"));
        assertFalse(Editor.changing("map.cws", "// No scenario", "use \"|\" //")
                .labels()
                .contains("1861.cws"));
        assertEquals(
                "use \"../flashpoint/variants.cws\"",
                Editor.on("use \"..\\flashpoint\\v|\"")
                        .accept("../flashpoint/variants.cws")
                        .text());
    }

    @Test
    void putsTheWarningsOfTheNextStatementFirst() throws FileFailure {
        assertEquals(
                "unusual-value",
                Editor.inVariant("map {\n@allow(|)\ncity Atlanta { income 0 } }")
                        .labels()
                        .get(0));
    }

    @Test
    void offersAColourThatNoRowTakes() throws FileFailure {
        Editor editor = Editor.on(Editor.TERRAIN.formatted("hex Taken { color #BEC1A0 }\nhex New { color | }"));
        Proposal first = editor.proposals().get(0);
        assertEquals(Proposal.Kind.COLOUR, first.kind());
        assertFalse(editor.accept(first.label()).codes().contains("color-overlap"));
    }

    @Test
    void aTemplateHasAStopForEachDecisionAndKeepsTheIndentAndLineEnds() throws FileFailure {
        Snippet city = Editor.on("map M { | }").proposal("city").snippet();
        assertEquals("city Name at 265, 290 { owner neutral  income 5 }", city.text());
        assertEquals(
                List.of("Name", "265, 290", "neutral", "5"),
                city.stops().stream()
                        .map(stop -> city.text().substring(stop.start(), stop.end()))
                        .toList());
        assertEquals(
                "rebel {\r\n      commanders Name\r\n      cash 100\r\n  }",
                Editor.on("scenario S {\r\n  re|\r\n}")
                        .proposal("rebel")
                        .snippet()
                        .text());
    }

    @Test
    void theTemplatesOfElementsCompileWithoutAnError() throws FileFailure {
        for (Editor editor : List.of(
                Editor.inVariant("union { | }").accept("army"),
                Editor.on(Editor.TABLE.formatted("|")).accept("weapon"),
                Editor.on(Editor.TERRAIN.formatted("|")).accept("hex"),
                Editor.on(Editor.TERRAIN.formatted("|")).accept("edge"))) {
            assertEquals(
                    List.of(),
                    editor.service().diagnostics(editor.file()).stream()
                            .filter(Diagnostic::isError)
                            .toList(),
                    editor.text());
        }
    }

    @Test
    void changesOnlyTheKeywordOfAStatementThatHasItsValue() throws FileFailure {
        assertEquals(
                "map M { city A { income 7 } }",
                Editor.on("map M { city A { inc|ome 7 } }").accept("income").text());
    }

    @Test
    void opensByItselfAfterASpaceOnlyWhereTheStatementMustGoOn() throws FileFailure {
        Editor unfinished = Editor.inVariant("options { realism | }");
        Editor finished = Editor.inVariant("options { realism on | }");
        assertEquals(
                2,
                unfinished
                        .service()
                        .completionsWhileTyping(unfinished.file(), unfinished.caret())
                        .size());
        assertEquals(List.of(), finished.service().completionsWhileTyping(finished.file(), finished.caret()));
    }

    /** Goes into every block that completion can open, from an empty file. */
    @Test
    void everyWholeStatementThatIsOfferedParses() throws FileFailure {
        List<String> flawed = new ArrayList<>();
        Set<Member> entered = new HashSet<>();
        Deque<String> places = new ArrayDeque<>(List.of("|"));
        while (!places.isEmpty()) {
            String place = places.remove();
            for (Proposal proposal : new Editor().open("test.cws", place).proposals()) {
                String text = place.replace("|", proposal.snippet().text());
                ParsedSource source = new Workspace(Formats.LANGUAGE).edit(Path.of("test.cws"), text);
                if (proposal.snippet().caret() == proposal.snippet().text().length()
                                && proposal.snippet().asksForMore()
                        || proposal.label().startsWith("@")) {
                    continue;
                }
                source.diagnostics()
                        .forEach(diagnostic -> flawed.add(proposal.snippet().text() + ": " + diagnostic.message()));
                source.declarations()
                        .forEach(declaration -> declaration.forEach(node -> {
                            Span body = node.places().body();
                            if (body.length() > 0 && entered.add(node.member())) {
                                places.add(text.substring(0, body.start()) + "{\n|\n}" + text.substring(body.end()));
                            }
                        }));
            }
        }
        assertEquals(List.of(), flawed);
        assertTrue(entered.containsAll(List.of(
                MapSchema.CITY, SideSchema.FLEET, CombatSchema.MELEE_TABLE, TerrainSchema.LAYOUT, RowSchema.IN_HEX)));
    }

    /** Whatever an example says can be found by completing its first letter, apart from the names that it coins. */
    @Test
    void offersEveryKeywordOfTheExamplesWhereItStands() throws FileFailure {
        Editor editor = Editor.on("");
        List<String> missed = new ArrayList<>();
        for (Path file : SourceFinder.find(List.of(Checkout.EXAMPLES))) {
            Set<Member> seen = new HashSet<>();
            new Workspace(Formats.LANGUAGE)
                    .load(file)
                    .root()
                    .children()
                    .forEach(top -> top.forEach(node -> {
                        Span keyword = node.places().keyword();
                        if (!node.member().is(Trait.IMPLICIT)
                                && seen.add(node.member())
                                && editor.service().completions(file, keyword.start() + 1).stream()
                                        .noneMatch(proposal -> proposal.label()
                                                .equals(node.member().keyword()))) {
                            missed.add(Editor.place(keyword) + " " + keyword.text());
                        }
                    }));
        }
        assertEquals(List.of(), missed);
    }
}
