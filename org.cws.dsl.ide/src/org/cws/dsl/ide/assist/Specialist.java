package org.cws.dsl.ide.assist;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Mention;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.formats.pdt.schema.PdtSchema;
import org.cws.dsl.formats.scenario.schema.ScenarioSchema;
import org.cws.dsl.formats.terrain.schema.TerrainSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** What an editor knows of one kind of definition beyond its schema. */
public class Specialist {
    static final Specialist NONE = new Specialist();

    private static final Map<Member, Supplier<Specialist>> BY_KIND = Map.of(
            ScenarioSchema.SCENARIO,
            ScenarioSpecialist::new,
            PdtSchema.PDT,
            PdtSpecialist::new,
            TerrainSchema.TERRAIN,
            TerrainSpecialist::new);

    Specialist() {}

    public static Specialist of(Declaration declaration) {
        return BY_KIND.getOrDefault(Formats.of(declaration.node().member()).schema(), Specialist::new)
                .get();
    }

    /** What the game's files hold for an element of a definition, such as "city 39". */
    public Optional<String> stored(Object definition, Mention.Element element) {
        return Optional.empty();
    }

    /** What they hold for a property's statement, where that depends on the rest of the definition. */
    public Optional<String> stored(Object definition, Node statement) {
        return Optional.empty();
    }

    /** What other statements of a merged declaration say about one of its blocks, by label. */
    public List<Map.Entry<String, String>> statedElsewhere(Node declaration, Node block) {
        return List.of();
    }

    /** Whether a member that the schema lists makes sense at a site. */
    boolean applies(CompletionSite site, Member member) {
        return true;
    }

    /** Whether a block must have another of an element. */
    boolean lacks(CompletionSite site, Section element) {
        return element.is(Trait.REQUIRED) && site.merged().child(element).isEmpty();
    }

    /** The name in the template of a new element. */
    String newName(CompletionSite site, Section element) {
        return element.nameRefersTo()
                .flatMap(keyword -> typicalName(site, element, site.elements(keyword)))
                .orElse("Name");
    }

    /** Whether a template states a member. */
    boolean isTypical(Section block, Member member) {
        return member.is(Trait.REQUIRED);
    }

    /** Amends the values that the schema offers. */
    List<Offer> values(CompletionSite site, Expectation expected, List<Offer> offers) {
        return offers;
    }

    /** Narrows and orders the elements that a name could mean. */
    List<Offer> names(CompletionSite site, Expectation expected, List<Node> elements) {
        return elements.stream().map(Offer::name).toList();
    }

    /** The element that a template names at first. */
    Optional<String> typicalName(CompletionSite site, Member subject, List<Node> elements) {
        return elements.stream().map(Node::nameText).findFirst();
    }

    /** A whole statement, where its description does not say enough to write one. */
    Optional<String> template(CompletionSite site, Member member) {
        return Optional.empty();
    }

    List<String> units(CompletionSite site, Member subject) {
        return subject instanceof Property<?> property ? property.type().units() : List.of();
    }
}
