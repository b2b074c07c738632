package org.cws.dsl.assist;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** What completion knows of one format beyond its schema. A format overrides what it knows better. */
public class CompletionProvider {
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
    public List<ProposalCandidate> values(CompletionSite site, Expectation expected, List<ProposalCandidate> offers) {
        return offers;
    }

    /** Narrows and orders the elements that a name could mean. */
    public List<ProposalCandidate> names(CompletionSite site, Expectation expected, List<Node> elements) {
        return elements.stream().map(ProposalCandidate::name).toList();
    }

    /** The element that a template names at first. */
    public Optional<String> typicalName(CompletionSite site, Member subject, List<Node> elements) {
        return elements.stream().map(Node::nameText).findFirst();
    }

    /** A whole statement, where the schema does not say enough to write one. */
    public Optional<String> template(CompletionSite site, Member member) {
        return Optional.empty();
    }

    public List<String> units(CompletionSite site, Member subject) {
        return subject instanceof Property<?> property ? property.type().units() : List.of();
    }
}
