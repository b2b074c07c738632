package org.cws.dsl.games.civilwar.events;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.assist.CompletionSite;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.games.civilwar.events.schema.Conditions;
import org.cws.dsl.games.civilwar.events.schema.EventSchema;
import org.cws.dsl.games.civilwar.events.schema.Measure;
import org.cws.dsl.games.civilwar.model.Relation;
import org.cws.dsl.games.civilwar.model.Subject;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** Leads an author through conditions and the chance word by word. */
final class EventCompletions extends CompletionProvider {
    private static final Set<Member> TYPICAL = Set.of(EventSchema.FAVORS, EventSchema.CHANCE, EventSchema.TEXT);

    /** After these a list of proposals serves better than a typical value. */
    private static final Set<Member> LED = Set.of(EventSchema.IF, EventSchema.INSTEAD, EventSchema.THEN);

    @Override
    public boolean isTypical(Section block, Member member) {
        return TYPICAL.contains(member) || super.isTypical(block, member);
    }

    @Override
    public Optional<String> template(CompletionSite site, Member member) {
        return Optional.of(member.keyword() + " ").filter(opening -> LED.contains(member));
    }

    /** No event leads to itself, and a silent one cannot follow. */
    @Override
    public List<ProposalCandidate> names(CompletionSite site, Expectation expected, List<Node> elements) {
        Member subject = expected.progress().subject().orElseThrow();
        return super.names(
                site,
                expected,
                elements.stream()
                        .filter(event -> !LED.contains(subject)
                                || !event.nameText().equals(site.written().nameText()))
                        .filter(event -> subject != EventSchema.THEN
                                || event.child(EventSchema.TEXT).isPresent())
                        .toList());
    }

    @Override
    public List<ProposalCandidate> values(CompletionSite site, Expectation expected, List<ProposalCandidate> offers) {
        Member subject = expected.progress().subject().orElseThrow();
        List<String> words = site.begun().stream().map(Token::text).toList();
        if (subject == EventSchema.TURN_CHANCE) {
            return "x".equals(words.get(words.size() - 1)) ? factors() : offers;
        }
        boolean inConditions = subject == EventSchema.IF || subject == EventSchema.INSTEAD && words.contains("if");
        return inConditions ? continuing(conditionSoFar(site)) : offers;
    }

    @Override
    public List<String> units(CompletionSite site, Member subject) {
        boolean rolls = LED.contains(subject) && conditionSoFar(site).contains(Subject.ROLL.getLiteral());
        return rolls ? Measure.SHARE.units() : super.units(site, subject);
    }

    private static List<String> conditionSoFar(CompletionSite site) {
        List<String> words = site.begun().stream().map(Token::text).toList();
        return words.subList(Math.max(words.lastIndexOf("if"), words.lastIndexOf("and")) + 1, words.size());
    }

    private static List<ProposalCandidate> continuing(List<String> words) {
        if (words.isEmpty()) {
            return Stream.of(Subject.values())
                    .map(subject -> value(subject.getLiteral(), Conditions.help(subject))
                            .inserting(subject.getLiteral() + (subject == Subject.ONCE ? "" : " ")))
                    .toList();
        }
        String typed = words.stream().skip(1).map(word -> word + " ").collect(Collectors.joining());
        return Stream.ofNullable(Subject.get(words.get(0)))
                .flatMap(subject -> endings(subject)
                        .filter(ending -> ending.startsWith(typed) && ending.length() > typed.length())
                        .map(ending -> ending.substring(typed.length()))
                        // Months wait until the comparison is written, so that the list stays short.
                        .filter(rest -> subject != Subject.MONTH || rest.endsWith(" ") || !rest.contains(" "))
                        .map(rest -> value(Snippet.plain(rest).strip(), Conditions.help(subject))
                                .inserting(rest)))
                .toList();
    }

    /** All that can follow a subject, as patterns. */
    private static Stream<String> endings(Subject subject) {
        Stream<String> relations = Stream.of(Relation.values())
                .filter(relation -> subject != Subject.ROLL || relation != Relation.IS)
                .map(relation -> Conditions.spelling(relation, subject) + " ");
        return switch (subject) {
            case YEAR -> relations.map(relation -> relation + Snippet.stop("1863"));
            case CITIES -> relations.map(relation -> relation + Snippet.stop("20"));
            case ROLL -> relations.map(relation -> relation + Snippet.stop("50") + "%");
            case MONTH ->
                relations.flatMap(relation -> Stream.concat(
                        Stream.of(relation), Choice.MONTHS.choices().stream().map(month -> relation + month)));
            case REALISM -> Stream.of("is on", "is off");
            case ONCE -> Stream.empty();
        };
    }

    private static List<ProposalCandidate> factors() {
        return List.of(
                value("weight", "1 to 5: the balance for a Rebel player, and otherwise 6 less the balance."),
                value("years since", "The year of the turn, less another.")
                        .inserting("years since " + Snippet.stop("1860")),
                value("balance", "The game's Balance setting, 1 to 5."),
                value("balance above", "The Balance setting, less a number.")
                        .inserting("balance above " + Snippet.stop("2")),
                value("year", Conditions.help(Subject.YEAR)));
    }

    private static ProposalCandidate value(String word, String help) {
        return ProposalCandidate.word(word, Proposal.Kind.VALUE, "", help);
    }
}
