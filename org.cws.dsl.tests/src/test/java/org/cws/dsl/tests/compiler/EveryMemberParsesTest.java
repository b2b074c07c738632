package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.games.Formats;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.GrammarRules;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A new field needs no edit of the grammar. */
class EveryMemberParsesTest {
    private static final Path PATH = Path.of("test.cws");

    /** These would read as a unit, a modifier, or the end of the statement before. */
    private static final Set<String> RESERVED = Set.of(
            "remove",
            "replace",
            "off",
            "no",
            "columns",
            "table",
            "in",
            "ignored",
            "and",
            "x",
            "since",
            "above",
            "men",
            "guns",
            "battalions",
            "battalion",
            "levels",
            "m",
            "h",
            "min",
            "s");

    private static List<String> errors(Section file, Node declaration) {
        String text = SourcePrinter.statement(declaration);
        return new SourceParser(file)
                .parse(new SourceText(PATH, text)).diagnostics().stream()
                        .map(found -> found.message() + " in: " + text)
                        .toList();
    }

    /** A statement with its typical value, or a block with what its heading needs. */
    private static Node sample(Member member) {
        if (member instanceof Property<?> property) {
            Node statement = typical(property);
            return statement.withModifier(Map.of("link", Modifier.ADD, "all armies", Modifier.REMOVE)
                    .getOrDefault(property.keyword(), Modifier.NONE));
        }
        Section section = (Section) member;
        Node block = Node.of(
                section,
                section.members().stream()
                        .filter(inner ->
                                inner.is(Trait.IN_HEADING) && inner.is(Trait.IMPLICIT) || section.is(Trait.ROW))
                        .map(EveryMemberParsesTest::sample)
                        .toList());
        return !section.is(Trait.NAMED)
                ? block
                : block.withName(section.keyword().equals("cell") ? Literal.text("X") : Literal.word("X"));
    }

    private static <T> Node typical(Property<T> property) {
        return property.statement(property.example());
    }

    private static Node holding(Section section, Node inner) {
        Node block = sample(section);
        return block.withChildren(Stream.concat(
                        block.children().stream().filter(child -> child.member() != inner.member()), Stream.of(inner))
                .toList());
    }

    /** A declaration for each member at or below a block. */
    private static Stream<Node> withEachMember(Section block) {
        return block.members().stream()
                .flatMap(member -> member instanceof Section inner && !inner.is(Trait.ROW)
                        ? Stream.concat(Stream.of(sample(inner)), withEachMember(inner))
                        : Stream.of(sample(member)))
                .map(inner -> holding(block, inner));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fort 1", "owner union", "owner union  port", "add link B"})
    void aCityNamedOnewayMayEndAListOfLinks(String next) {
        ParsedSource source = Formats.LANGUAGE
                .parser()
                .parse(new SourceText(PATH, "map M { city A { links oneway  " + next + " } }"));
        assertEquals(List.of(), source.diagnostics());
        assertTrue(source.declarations()
                .get(0)
                .children()
                .get(0)
                .children()
                .get(0)
                .values()
                .get(0)
                .isWord("oneway"));
    }

    @Test
    void everyMemberOfTheSchemaParsesInItsPlace() {
        List<Node> declarations = Formats.SOURCE.members().stream()
                .filter(Section.class::isInstance)
                .flatMap(kind -> withEachMember((Section) kind))
                .toList();
        assertTrue(declarations.size() > 300);
        assertEquals(
                List.of(),
                declarations.stream()
                        .flatMap(declaration -> errors(Formats.SOURCE, declaration).stream())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "scenario, map union rebel victory tuning begins stars",
        "tuning, knob",
        "scenario victory, deadline",
        "scenario union, commanders army fleet capital",
        "scenario union army, ''",
        "scenario union fleet, ''",
        "map, city order",
        "map city, links add port",
        "supply, division",
        "pdt weapon, ''",
        "terrain layout, column",
        "terrain hex, wet dry cell"
    })
    void anyKeywordCanBeANewFieldOfABlockThatDoesNotUseIt(String way, String taken) {
        List<String> failures = new ArrayList<>();
        for (String word : GrammarRules.keywords()) {
            if (!RESERVED.contains(word) && !List.of(taken.split(" ")).contains(word)) {
                Node statement = new Property<>(word, Amount.PLAIN, "").statement(3);
                List<String> steps = List.of(way.split(" "));
                for (int depth = steps.size() - 1; depth >= 0; depth--) {
                    boolean named = depth == 0
                            || Set.of("army", "city", "weapon", "hex").contains(steps.get(depth));
                    Section block = new Section(steps.get(depth), "", statement.member());
                    statement = named
                            ? Node.element(block, "X", "X", List.of(statement))
                            : Node.of(block, List.of(statement));
                }
                failures.addAll(errors(new Section("source", "", statement.member()), statement));
            }
        }
        assertEquals(List.of(), failures);
    }
}
