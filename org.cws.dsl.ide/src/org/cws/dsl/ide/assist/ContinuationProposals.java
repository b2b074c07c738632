package org.cws.dsl.ide.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.assist.Templates;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.NameListType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.syntax.DocComments;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Offers what carries on a statement: names, values, units and the clauses of a heading. */
record ContinuationProposals(CaretSite site) {
    List<ProposalCandidate> offers(Expectation expected) {
        return expected.progress()
                .subject()
                .map(subject -> offers(expected, subject))
                .orElse(List.of());
    }

    /** The number that was just typed, with each unit that it can take. */
    static List<ProposalCandidate> withUnit(Snapshot snapshot, Span number) {
        CaretSite site = new CaretSite(snapshot, number.after());
        return site.caret().expectations().stream()
                .filter(expected -> expected.role() == Expectation.Role.UNIT)
                .flatMap(expected -> expected.progress().subject().stream())
                .flatMap(subject -> site.completions().units(site, subject).stream()
                        .map(unit -> Literal.spelt(number.text(), unit))
                        .map(quantity -> ProposalCandidate.word(quantity, Proposal.Kind.UNIT, "", subject.help())))
                .toList();
    }

    private List<ProposalCandidate> offers(Expectation expected, Member subject) {
        return switch (expected.role()) {
            case NAME -> names(expected, subject);
            case VALUE ->
                site.caret().begins(expected)
                        ? List.of()
                        : site.completions().values(site, expected, values(expected, subject));
            case UNIT ->
                site.completions().units(site, subject).stream()
                        .filter(unit -> Character.isLetter(unit.charAt(0)))
                        .map(unit -> ProposalCandidate.word(unit, Proposal.Kind.UNIT, "", subject.help()))
                        .toList();
            case CLAUSE -> clauses(expected);
            case KEYWORD, FILLER ->
                expected.words().stream()
                        .filter(word -> Character.isLetter(word.charAt(0)))
                        .map(word -> ProposalCandidate.word(word, Proposal.Kind.KEYWORD, "", subject.help())
                                .inserting(word + " "))
                        .toList();
            default -> List.of();
        };
    }

    private List<ProposalCandidate> names(Expectation expected, Member subject) {
        boolean removes = Modifier.REMOVE.word().equals(expected.progress().modifier());
        Optional<String> referred = subject instanceof Property<?> property
                ? property.type().refersTo()
                : ((Section) subject).nameRefersTo().filter(keyword -> !removes);
        // A list may name an element that has a statement of its own, and the reverse.
        boolean inList = site.begun().stream().anyMatch(token -> token.is(","))
                && !site.caret().begins(expected);
        Set<String> written = inList
                ? site.begun().stream().map(Token::text).collect(Collectors.toSet())
                : site.written().children(subject).stream()
                        .filter(element -> !element.places().isShared())
                        .map(Node::nameText)
                        .collect(Collectors.toSet());
        List<Node> elements = referred.map(site::elements).orElseGet(() -> site.merged().children(subject).stream()
                .filter(site::inherits)
                .toList());
        List<Node> unwritten = elements.stream()
                .filter(element -> element.name().isPresent() && !written.contains(element.nameText()))
                .toList();
        List<ProposalCandidate> offers = site.completions().names(site, expected, unwritten);
        return site.caret().begins(expected)
                ? offers.stream()
                        .map(offer -> offer.ranked(ProposalCandidate.Rank.USUAL))
                        .toList()
                : offers;
    }

    private List<ProposalCandidate> clauses(Expectation expected) {
        Section owner = (Section) expected.progress().member().orElseThrow();
        Templates templates = new Templates(site);
        return expected.words().stream()
                .filter(word -> !site.says(word))
                .flatMap(word -> CommonSchema.clauseOf(owner, word).stream())
                .filter(clause -> !CommonSchema.namesASibling(clause)
                        || !siblings(owner, clause).isEmpty())
                .map(clause -> ProposalCandidate.word(clause.keyword(), Proposal.Kind.KEYWORD, "", clause.help())
                        .inserting(templates.opening(clause, Optional.empty()))
                        .ranked(
                                clause.is(Trait.REQUIRED)
                                        ? ProposalCandidate.Rank.NEXT_PART
                                        : ProposalCandidate.Rank.USUAL))
                .toList();
    }

    private List<ProposalCandidate> values(Expectation expected, Member subject) {
        if (subject == CommonSchema.USE) {
            return UsePathProposals.offers(site.snapshot(), "", site.word());
        }
        List<ProposalCandidate> offers =
                new ArrayList<>(expected.acceptsAnyWord() ? references(expected, subject) : List.of());
        if (subject instanceof Property<?> property) {
            String last = site.begun().get(site.begun().size() - 1).text();
            boolean first = last.equals(property.keyword());
            ProposalCandidate.Rank rank = property.type().refersTo().isPresent()
                    ? ProposalCandidate.Rank.USUAL
                    : ProposalCandidate.Rank.NEXT_PART;
            choices(expected, property.type(), last, first)
                    .forEach(choice ->
                            offers.add(ProposalCandidate.word(choice, Proposal.Kind.VALUE, "", property.help())
                                    .ranked(rank)));
            if (first && expected.terminal().equals(Optional.of(Token.Kind.DIGITS))) {
                offers.addAll(typical(property));
            }
        }
        return offers;
    }

    private Stream<String> choices(Expectation expected, ValueType<?> type, String last, boolean first) {
        Stream<String> choices = type.choices().stream();
        if (first || type instanceof NameListType && ",".equals(last)) {
            return choices.filter(choice -> StatementProposals.accepts(expected, choice.split(" ")[0]));
        } else if (type.choices().stream().anyMatch(choice -> choice.contains(" "))) {
            return choices.filter(choice -> choice.startsWith(last + " "))
                    .map(choice -> choice.substring(last.length() + 1));
        }
        // The grammar lets 'off' follow any value, but where a word is the whole value, nothing does.
        boolean complete = type instanceof NameListType
                || !expected.acceptsAnyWord() && type.choices().contains(last);
        return choices.filter(
                choice -> !complete && !site.says(choice) && StatementProposals.accepts(expected, choice));
    }

    private <T> List<ProposalCandidate> typical(Property<T> property) {
        List<Literal> values = property.type().write(property.example());
        if (values.isEmpty() || values.get(0).is(Literal.Kind.WORD)) {
            return List.of();
        }
        String pattern = new Templates(site).value(property);
        String ranges = String.join(", ", property.ranges());
        ProposalCandidate offer =
                ProposalCandidate.word(Snippet.plain(pattern), Proposal.Kind.VALUE, ranges, property.help());
        return List.of(offer.inserting(pattern));
    }

    private List<ProposalCandidate> references(Expectation expected, Member subject) {
        Member owner = expected.progress().member().orElseThrow();
        if (subject == CommonSchema.EXTENDS) {
            return declarations(owner)
                    .filter(parent -> site.snapshot().layers(parent).stream().noneMatch(this::isBeingWritten))
                    .map(ContinuationProposals::declaration)
                    .toList();
        } else if (CommonSchema.namesASibling(subject)) {
            return siblings(owner, subject).stream()
                    .map(ProposalCandidate::name)
                    .toList();
        } else if (subject instanceof Property<?> property) {
            return property.type()
                    .refersTo()
                    .map(keyword -> elements(expected, keyword))
                    .orElse(List.of());
        }
        return ((Section) subject)
                .included().stream()
                        .flatMap(this::declarations)
                        .map(ContinuationProposals::declaration)
                        .toList();
    }

    private boolean isBeingWritten(Declaration declaration) {
        Span whole = declaration.node().places().whole();
        return declaration.source() == site.snapshot().source()
                && site.says(declaration.name())
                && whole.touches(site.begun().get(0).span().start());
    }

    private List<ProposalCandidate> elements(Expectation expected, String keyword) {
        List<Node> unsaid = site.elements(keyword).stream()
                .filter(element -> expected.progress().clause().isPresent() || !site.says(element.nameText()))
                .toList();
        return site.completions().names(site, expected, unsaid);
    }

    private Stream<Declaration> declarations(Member kind) {
        return site.declarations(kind).stream().filter(declaration -> !site.says(declaration.name()));
    }

    private static ProposalCandidate declaration(Declaration declaration) {
        Node node = declaration.node();
        return ProposalCandidate.word(
                        declaration.name(),
                        Proposal.Kind.NAME,
                        (node.modifier().word() + " " + node.member().keyword()).strip(),
                        DocComments.of(node).orElse(node.member().help()))
                .noting(declaration.source().path().getFileName().toString());
    }

    /** The elements that a clause can name. */
    private List<Node> siblings(Member kind, Member clause) {
        String own = site.begun().stream()
                .filter(token -> !token.text().equals(kind.keyword()))
                .findFirst()
                .map(Token::text)
                .orElse("");
        return site.merged().children(kind).stream()
                .filter(sibling ->
                        sibling.name().isPresent() && !sibling.nameText().equals(own))
                .filter(sibling -> clause != CommonSchema.INSTEAD_OF || site.inherits(sibling))
                .toList();
    }
}
