package org.cws.dsl.formats.events;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Mention;
import org.cws.dsl.formats.events.model.Event;
import org.cws.dsl.formats.events.model.EventTable;
import org.cws.dsl.formats.events.schema.ConditionsType;
import org.cws.dsl.formats.events.schema.EventSchema;
import org.cws.dsl.formats.events.schema.Measure;
import org.cws.dsl.formats.events.values.Relation;
import org.cws.dsl.formats.events.values.Subject;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.tools.assist.CompletionSite;
import org.cws.dsl.tools.assist.Offer;
import org.cws.dsl.tools.assist.PlacedValue;
import org.cws.dsl.tools.assist.Proposal;
import org.cws.dsl.tools.assist.Snippet;
import org.cws.dsl.tools.assist.Specialist;
import org.cws.dsl.tools.assist.ValueOwner;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;

/** Leads an author through conditions and the chance word by word, and says what the file calls an event. */
final class EventsSpecialist extends Specialist<EventTable> {
    private static final Set<Member> TYPICAL = Set.of(EventSchema.FAVORS, EventSchema.CHANCE, EventSchema.TEXT);
    /** After these a list of proposals serves better than a typical value. */
    private static final Set<Member> LED = Set.of(EventSchema.IF, EventSchema.INSTEAD, EventSchema.THEN);

    @Override
    public Optional<String> stored(EventTable table, Mention.Element element) {
        return table.named(element.name())
                .map(event ->
                        "[" + event.savedName() + "], event " + (table.events().indexOf(event) + 1) + " of "
                                + table.events().size());
    }

    @Override
    public List<Map.Entry<String, String>> statedElsewhere(Node declaration, Node block) {
        return block.member() != EventSchema.EVENT
                ? List.of()
                : List.of(
                        Map.entry("Takes the place of", naming(declaration, EventSchema.INSTEAD, block)),
                        Map.entry("Follows", naming(declaration, EventSchema.THEN, block)));
    }

    private static String naming(Node declaration, Member link, Node event) {
        return declaration.children(EventSchema.EVENT).stream()
                .filter(other -> other.child(link).stream()
                        .flatMap(statement -> statement.values().stream())
                        .anyMatch(value -> value.isWord(event.nameText())))
                .map(Node::nameText)
                .collect(Collectors.joining(", "));
    }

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
    public List<Offer> names(CompletionSite site, Expectation expected, List<Node> elements) {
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
    public List<Offer> values(CompletionSite site, Expectation expected, List<Offer> offers) {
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
        boolean rolls = LED.contains(subject) && conditionSoFar(site).contains(Subject.ROLL.word());
        return rolls ? Measure.SHARE.units() : super.units(site, subject);
    }

    private static List<String> conditionSoFar(CompletionSite site) {
        List<String> words = site.begun().stream().map(Token::text).toList();
        return words.subList(Math.max(words.lastIndexOf("if"), words.lastIndexOf("and")) + 1, words.size());
    }

    private static List<Offer> continuing(List<String> words) {
        if (words.isEmpty()) {
            return Stream.of(Subject.values())
                    .map(subject -> value(subject.word(), subject.help())
                            .inserting(subject.word() + (subject == Subject.ONCE ? "" : " ")))
                    .toList();
        }
        String typed = words.stream().skip(1).map(word -> word + " ").collect(Collectors.joining());
        return Subject.named(words.get(0)).stream()
                .flatMap(subject -> endings(subject)
                        .filter(ending -> ending.startsWith(typed) && ending.length() > typed.length())
                        .map(ending -> ending.substring(typed.length()))
                        // Months wait until the comparison is written, so that the list stays short.
                        .filter(rest -> subject != Subject.MONTH || rest.endsWith(" ") || !rest.contains(" "))
                        .map(rest -> value(Snippet.plain(rest).strip(), subject.help())
                                .inserting(rest)))
                .toList();
    }

    /** All that can follow a subject, as patterns. */
    private static Stream<String> endings(Subject subject) {
        Stream<String> relations = Stream.of(Relation.values())
                .filter(relation -> subject != Subject.ROLL || relation != Relation.IS)
                .map(relation -> relation.spelling(subject) + " ");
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

    private static List<Offer> factors() {
        return List.of(
                value("weight", "1 to 5: the balance for a Rebel player, and else 6 less the balance."),
                value("years since", "The year of the turn, less another.")
                        .inserting("years since " + Snippet.stop("1860")),
                value("balance", "The game's Balance setting, 1 to 5."),
                value("balance above", "The Balance setting, less a number.")
                        .inserting("balance above " + Snippet.stop("2")),
                value("year", Subject.YEAR.help()));
    }

    private static Offer value(String word, String help) {
        return Offer.word(word, Proposal.Kind.VALUE, "", help);
    }

    @Override
    public Optional<Charset> codePage() {
        return Optional.of(EventTable.CODE_PAGE);
    }

    /** A description restates an event's conditions and effect, so their places come from the event itself. */
    @Override
    public List<PlacedValue> placedValues(EventTable table) {
        List<PlacedValue> values = new ArrayList<>();
        for (int i = 0; i < table.events().size(); i++) {
            Event event = table.events().get(i);
            ValueOwner owner = ValueOwner.DEFINITION.part(
                    EventSchema.EVENT, i, event.name().value());
            values.add(
                    owner.value("saved as", EventSchema.EVENT, event.savedName().map(Quoting::quote)));
            for (int at = 0; at < event.conditions().size(); at++) {
                values.add(owner.value(
                        "condition " + (at + 1) + ",",
                        EventSchema.IF,
                        event.conditions().get(at).map(condition -> ConditionsType.literal(condition)
                                .spelling())));
            }
            values.addAll(owner.valuesIn(event.values().describe()));
            for (int line = 0; line < event.texts().size(); line++) {
                values.add(owner.value(
                        "text " + (line + 1),
                        EventSchema.TEXT,
                        event.texts().get(line).map(Quoting::quote)));
            }
        }
        return values;
    }
}
