package org.cws.dsl.tools.assist;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.compiler.Mention;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/**
 * What an editor knows of one format beyond its schema. A format overrides what it knows better.
 *
 * @param <D> the definition
 */
public class Specialist<D> {
    /** What the game's files hold for an element of a definition, such as "city 39". */
    public Optional<String> stored(D definition, Mention.Element element) {
        return Optional.empty();
    }

    /** What they hold for a property's statement, where that depends on the rest of the definition. */
    public Optional<String> stored(D definition, Node statement) {
        return Optional.empty();
    }

    /** What other statements of a merged declaration say about one of its blocks, by label. */
    public List<Map.Entry<String, String>> statedElsewhere(Node declaration, Node block) {
        return List.of();
    }

    /** Whether a member that the schema lists makes sense at a site. */
    public boolean applies(CompletionSite site, Member member) {
        return true;
    }

    /** Whether a block must have another of an element. */
    public boolean lacks(CompletionSite site, Section element) {
        return element.is(Trait.REQUIRED) && site.merged().child(element).isEmpty();
    }

    /** The name in the template of a new element. */
    public String newName(CompletionSite site, Section element) {
        return element.nameRefersTo()
                .flatMap(keyword -> typicalName(site, element, site.elements(keyword)))
                .orElse("Name");
    }

    /** Whether a template states a member. */
    public boolean isTypical(Section block, Member member) {
        return member.is(Trait.REQUIRED);
    }

    /** Amends the values that the schema offers. */
    public List<Offer> values(CompletionSite site, Expectation expected, List<Offer> offers) {
        return offers;
    }

    /** Narrows and orders the elements that a name could mean. */
    public List<Offer> names(CompletionSite site, Expectation expected, List<Node> elements) {
        return elements.stream().map(Offer::name).toList();
    }

    /** The element that a template names at first. */
    public Optional<String> typicalName(CompletionSite site, Member subject, List<Node> elements) {
        return elements.stream().map(Node::nameText).findFirst();
    }

    /** A whole statement, where its description does not say enough to write one. */
    public Optional<String> template(CompletionSite site, Member member) {
        return Optional.empty();
    }

    public List<String> units(CompletionSite site, Member subject) {
        return subject instanceof Property<?> property ? property.type().units() : List.of();
    }

    /** The code page of the game's files; nothing if they are no plain text, but tables for a spreadsheet program. */
    public Optional<Charset> codePage() {
        return Optional.empty();
    }

    /** Names the values in the text of one of the game's files, as far as it can be read, unless they name themselves. */
    public List<Caption> captions(SourceText file) {
        return List.of();
    }

    /** The values to which the definition's description gives no place of their own. */
    public List<PlacedValue> placedValues(D definition) {
        return List.of();
    }
}
