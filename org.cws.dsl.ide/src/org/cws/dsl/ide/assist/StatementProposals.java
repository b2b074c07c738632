package org.cws.dsl.ide.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.assist.Summaries;
import org.cws.dsl.assist.Templates;
import org.cws.dsl.games.Formats;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Alternatives;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.FlagType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.syntax.GrammarRules;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Offers the statements that a block may still be given, the required ones first. */
final class StatementProposals {
    private static final Set<String> GRAMMAR_WORDS = GrammarRules.keywords();
    private static final Map<String, String> MODIFIERS = Map.of(
            Modifier.ABSTRACT.word(),
                    "Begins a base for others to extend. It may be incomplete, and nothing is built from it.",
            Modifier.REPLACE.word(), "Discards what the block after it inherits.",
            Modifier.CHANGE.word(),
                    "Restates some rows of a fire or melee table, or some ranges of a weapon, and keeps the others.",
            Modifier.REMOVE.word(), "Drops something inherited, such as a city, a row or a property.");

    private static final ProposalCandidate ALLOW = ProposalCandidate.opening(
                    "@allow", Proposal.Kind.KEYWORD, "Silences one warning for what comes after it.")
            .inserting("@allow(" + Snippet.CARET + ")")
            .ranked(ProposalCandidate.Rank.RARE);

    private final CaretSite site;
    private final Node merged;
    private final Templates templates;
    private final boolean overwrites;

    StatementProposals(CaretSite site) {
        this.site = site;
        this.merged = site.merged();
        this.templates = new Templates(site);
        this.overwrites = site.current()
                .filter(node -> node.places().whole().end() > site.word().end()
                        && site.word().length() > 0
                        && node.places().keyword().equals(site.word())
                        && node.valueSpan().line() == site.word().line())
                .isPresent();
    }

    /** Whether the grammar lets a word stand where something is expected. */
    static boolean accepts(Expectation expected, String word) {
        return expected.words().contains(word) || expected.acceptsAnyWord() && !GRAMMAR_WORDS.contains(word);
    }

    List<ProposalCandidate> offers() {
        List<ProposalCandidate> offers = new ArrayList<>();
        List<Expectation> keywords = site.caret().expectations().stream()
                .filter(expected -> expected.role() == Expectation.Role.KEYWORD
                        && expected.progress().member().isEmpty())
                .toList();
        for (Member member : site.caret().block().members()) {
            keywords.stream()
                    .filter(expected -> !member.is(Trait.IMPLICIT) && accepts(expected, member.firstWord()))
                    .findFirst()
                    .ifPresent(expected ->
                            offers.addAll(member(member, expected.progress().modifier())));
        }
        for (Expectation expected : site.caret().expectations()) {
            if (expected.role() == Expectation.Role.MODIFIER) {
                expected.words().forEach(word -> offers.addAll(modifier(word)));
            } else if (expected.role() == Expectation.Role.ALLOW
                    && expected.words().contains("@")) {
                offers.add(ALLOW);
            } else if (site.caret().begins(expected)) {
                expected.progress().member().ifPresent(implicit -> offers.addAll(member(implicit, "")));
            }
        }
        return offers;
    }

    private List<ProposalCandidate> member(Member member, String modifier) {
        if (member.is(Trait.IN_HEADING)) {
            return List.of();
        }
        Optional<Node> inherited =
                merged.children(member).stream().filter(site::inherits).findFirst();
        boolean several = member.is(Trait.NAMED) || member.is(Trait.OPERATION) && !isFlag(member);
        Proposal.Kind kind = member instanceof Section ? Proposal.Kind.BLOCK : Proposal.Kind.PROPERTY;
        ProposalCandidate keyword = ProposalCandidate.opening(member.keyword(), kind, member.help());
        if (Modifier.REMOVE.word().equals(modifier)) {
            return inherited.isPresent() || member.is(Trait.OPERATION)
                    ? List.of(several ? keyword : keyword.inserting(member.keyword()))
                    : List.of();
        } else if (Modifier.CHANGE.word().equals(modifier) && !overwrites) {
            return inherited.stream()
                    .map(block -> several
                            ? keyword
                            : keyword.inserting(keyword.pattern() + Templates.braces((Section) member, List.of())))
                    .toList();
        } else if (Modifier.REPLACE.word().equals(modifier) && (inherited.isEmpty() || !(member instanceof Section))
                || !several && !member.is(Trait.REPEATABLE) && isGiven(member)
                || !site.completions().applies(site, member)) {
            return List.of();
        } else if (overwrites) {
            return List.of(keyword.inserting(member.keyword()));
        } else if (member instanceof Section section && section.is(Trait.NAMED)) {

            return named(section, keyword, inherited.isPresent());
        }
        ProposalCandidate offer = keyword.inserting(templates.opening(member, inherited));
        if (inherited.isPresent()) {
            return List.of(offer.noting(("inherits " + SourcePrinter.values(inherited.get()))
                    .strip()
                    .replaceFirst("^inherits$", "inherited")));
        } else if (member.is(Trait.REQUIRED)) {
            return List.of(offer.noting("required").ranked(ProposalCandidate.Rank.REQUIRED));
        }
        Optional<String> byDefault =
                member instanceof Property<?> property ? Summaries.byDefault(property) : Optional.empty();
        return List.of(byDefault.map(value -> offer.noting("default " + value)).orElse(offer));
    }

    private static boolean isFlag(Member member) {
        return member instanceof Property<?> property && property.type() == FlagType.TYPE;
    }

    private List<ProposalCandidate> named(Section section, ProposalCandidate keyword, boolean inheritsSome) {
        List<ProposalCandidate> offers = new ArrayList<>();
        if ((inheritsSome || section.nameRefersTo().isPresent()) && !section.is(Trait.IMPLICIT)) {
            offers.add(keyword.noting("choose by name"));
        }
        offers.add(ProposalCandidate.word(
                        section.keyword(), Proposal.Kind.TEMPLATE, "a new " + section.keyword(), section.help())
                .inserting(templates.whole(section))
                .ranked(
                        site.completions().lacks(site, section)
                                ? ProposalCandidate.Rank.REQUIRED
                                : ProposalCandidate.Rank.USUAL));
        if (site.caret().block() == Formats.SOURCE) {
            site.declarations(section).stream()
                    .findFirst()
                    .ifPresent(parent -> offers.add(new ProposalCandidate(
                            section.keyword() + " extends",
                            Proposal.Kind.TEMPLATE,
                            "a variant",
                            CommonSchema.EXTENDS.help(),
                            templates.variant(section, parent.name()),
                            ProposalCandidate.Rank.USUAL)));
        }
        return offers;
    }

    /** Whether the braces have it, or something that excludes it. */
    private boolean isGiven(Member member) {
        List<Alternatives> rivals = site.caret().block().merging().alternatives();
        return site.written().children().stream()
                .filter(child -> child.modifier() != Modifier.REMOVE)
                .anyMatch(child -> child.member() == member
                        || rivals.stream().anyMatch(pair -> pair.separates(member, child.member())));
    }

    private List<ProposalCandidate> modifier(String word) {
        List<Node> inherited = merged.children().stream().filter(site::inherits).toList();
        if (Modifier.ADD.word().equals(word)) {
            return site.caret().block().members().stream()
                    .filter(member -> member.is(Trait.OPERATION) && !inherited.isEmpty())
                    .map(member -> ProposalCandidate.opening(
                            word + " " + member.keyword(), Proposal.Kind.PROPERTY, member.help()))
                    .toList();
        }
        boolean useful = Modifier.ABSTRACT.word().equals(word)
                || inherited.stream()
                        .anyMatch(node -> Modifier.REMOVE.word().equals(word) || node.member() instanceof Section);
        return useful
                ? List.of(new ProposalCandidate(
                        word, Proposal.Kind.KEYWORD, "", MODIFIERS.get(word), word + " ", ProposalCandidate.Rank.RARE))
                : List.of();
    }
}
