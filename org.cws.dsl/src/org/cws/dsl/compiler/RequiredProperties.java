package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.MissingStatements;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Guarantees that a merged definition has every required property, or that its absence is reported. */
record RequiredProperties(Set<Declaration> contributors, Diagnostics diagnostics) {

    /** The block without the elements that are only misspelt restatements of others. */
    Node check(Node block) {
        List<Member> missing = missing(block);
        if (!missing.isEmpty()) {
            diagnostics.add(report(block, missing));
        }
        List<Node> kept = new ArrayList<>(block.children().size());
        for (Node child : block.children()) {
            if (!(child.member() instanceof Section)) {
                kept.add(child);
            } else if (!isMisspelt(child, block)) {
                // In a damaged block, an element may be the restatement of one that was left out.
                kept.add(check(
                        child.damagedIf(block.damaged() && !missing(child).isEmpty() && !isBeside(child, block))));
            }
        }
        return block.withChildren(kept);
    }

    private static List<Member> missing(Node block) {
        List<Member> missing = new ArrayList<>();
        for (Member member : ((Section) block.member()).members()) {
            if (member.is(Trait.REQUIRED)
                    && !block.damaged()
                    && block.child(member).isEmpty()) {
                missing.add(member);
            }
        }
        return missing;
    }

    /** A variant's "city Nashvile { owner union }" is a slip of the pen, not a new city that lacks a position. */
    private boolean isMisspelt(Node element, Node parent) {
        if (contributors.size() == 1
                || element.name().isEmpty()
                || element.member() instanceof Section section
                        && section.nameRefersTo().isPresent()
                || missing(element).isEmpty()) {
            return false;
        }
        Collection<String> inherited = diagnostics.suggestible(() -> parent.children(element.member()).stream()
                .filter(sibling ->
                        !isBeside(sibling, element) && missing(sibling).isEmpty())
                .map(Node::nameText)
                .toList());
        if (Spelling.nearest(element.nameText(), inherited).isEmpty()) {
            return false;
        }
        String kind = element.member().keyword();
        List<String> needed = missing(element).stream().map(Member::keyword).toList();
        diagnostics.add(LanguageCodes.UNKNOWN_NAME
                .at(
                        element.head(),
                        "there is no " + kind + " named " + Wording.quoted(element.nameText()) + " to change")
                .note("as a new " + kind + " it would need " + Wording.allOf(needed))
                .suggesting(element.nameText(), inherited));
        return true;
    }

    /** Whether two elements were first written in one declaration, so that neither can be restating the other. */
    private boolean isBeside(Node one, Node other) {
        return contributors.stream().anyMatch(author -> author.contains(one.head()) && author.contains(other.head()));
    }

    private static Diagnostic report(Node block, List<Member> missing) {
        List<String> keywords =
                missing.stream().map(Member::keyword).map(Wording::quoted).toList();
        List<String> samples = missing.stream()
                .filter(Property.class::isInstance)
                .map(member -> ((Property<?>) member).sample())
                .toList();
        Diagnostic diagnostic = LanguageCodes.MISSING_PROPERTY
                .at(block.head(), block.title() + " lacks " + Wording.allOf(keywords))
                .stating(MissingStatements.of(missing));
        return samples.isEmpty() ? diagnostic : diagnostic.help("add, for example: " + String.join("  ", samples));
    }
}
