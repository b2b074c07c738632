package org.cws.dsl.syntax;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation.Progress;
import org.cws.dsl.syntax.Expectation.Role;
import org.cws.dsl.tree.Member;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.RuleCall;

/**
 * All that may come next at one place in a block, by the grammar and the schema together.
 * The generated parser only says that it is stuck; messages and completion need to know what would have done.
 */
final class GrammarState {
    /** The elements that are left of a statement. A repeat is an element that has matched once and may again. */
    private record Rest(AbstractElement element, boolean repeat, Role role, boolean inClause, Rest next) {}

    private record Step(Expectation expectation, Rest rest, ParserRule body) {}

    /** A place within a statement that began at the first token. */
    private record Place(Section section, Rest rest, Progress progress) {}

    /** Statements are much alike, and following the grammar anew for each would be most of a walk. */
    private static final Map<Place, GrammarState> FOLLOWED = new ConcurrentHashMap<>();

    private final Section section;
    private final AbstractElement statement;
    private final int position;
    private final List<Step> steps = new ArrayList<>();
    private Optional<Progress> finished = Optional.empty();
    private boolean betweenStatements;

    private GrammarState(Section section, AbstractElement statement, int position) {
        this.section = section;
        this.statement = statement;
        this.position = position;
    }

    /** The state at the first token of a block that a rule describes. */
    static GrammarState entering(Section section, ParserRule block, int position) {
        return new GrammarState(section, GrammarRules.statementOf(block), position).beginStatement();
    }

    /** The state between two statements of the same block. */
    GrammarState restartAt(int token) {
        return new GrammarState(section, statement, token).beginStatement();
    }

    /** The same state one token later. */
    GrammarState skipping() {
        GrammarState next = new GrammarState(section, statement, position + 1);
        next.steps.addAll(steps.stream()
                .filter(step -> step.expectation.progress().start() < position)
                .toList());
        return next;
    }

    Section section() {
        return section;
    }

    boolean isBetweenStatements() {
        return betweenStatements;
    }

    /** The statement that may end here. */
    Optional<Progress> finished() {
        return finished;
    }

    List<Expectation> expectations() {
        return steps.stream().map(Step::expectation).toList();
    }

    /** What would carry on a statement that has begun. */
    List<Expectation> continuations() {
        return expectations().stream()
                .filter(expected -> expected.progress().start() < position)
                .toList();
    }

    /** The state inside the braces that may open here. */
    Optional<GrammarState> body(int firstToken) {
        return steps.stream()
                .filter(step -> step.body != null)
                .findFirst()
                .map(step ->
                        entering((Section) step.expectation.progress().member().orElseThrow(), step.body, firstToken));
    }

    /** The state after a token; nothing if it cannot stand here. */
    Optional<GrammarState> after(Token token) {
        GrammarState next = new GrammarState(section, statement, position + 1);
        // As in the parser, a block's own rules have the first claim on their keywords.
        boolean claimed = token.kind() == Token.Kind.KEYWORD && steps.stream().anyMatch(step -> claims(step, token));
        for (Step step : steps) {
            boolean yields = claimed && step.expectation.role() == Role.KEYWORD && step.expectation.acceptsAnyWord();
            if (step.body == null && step.expectation.matches(token) && !yields) {
                taking(step.expectation, token).ifPresent(progress -> next.follow(step.rest, progress));
            }
        }
        if (next.finished.isPresent()) {
            next.beginStatement();
        }
        return next.steps.isEmpty() ? Optional.empty() : Optional.of(next);
    }

    private static boolean claims(Step step, Token token) {
        Expectation expected = step.expectation;
        return expected.role() == Role.KEYWORD && !expected.acceptsAnyWord() && expected.matches(token);
    }

    private GrammarState beginStatement() {
        betweenStatements = true;
        follow(
                new Rest(statement, false, Role.FILLER, false, null),
                new Progress(position, "", Optional.empty(), Optional.empty()));
        return this;
    }

    private void follow(Rest rest, Progress progress) {
        GrammarState known = FOLLOWED.computeIfAbsent(new Place(section, rest, progress.startingAt(0)), place -> {
            GrammarState state = new GrammarState(place.section, null, 0);
            state.expand(place.rest, place.progress);
            return state;
        });
        for (Step step : known.steps) {
            steps.add(new Step(step.expectation.startingAt(progress.start()), step.rest, step.body));
        }
        if (finished.isEmpty()) {
            finished = known.finished.map(whole -> whole.startingAt(progress.start()));
        }
    }

    private Optional<Progress> taking(Expectation expected, Token token) {
        Progress so = expected.progress();
        if (expected.role() == Role.MODIFIER) {
            return Optional.of(new Progress(so.start(), token.text(), so.member(), so.clause()));
        } else if (expected.role() == Role.KEYWORD && so.member().isEmpty()) {
            return section.member(token.text())
                    .map(member -> new Progress(so.start(), so.modifier(), Optional.of(member), so.clause()));
        } else if (expected.role() == Role.CLAUSE) {
            return owner(so)
                    .flatMap(owner -> CommonSchema.clauseOf(owner, token.text()))
                    .map(clause -> inClause(so, Optional.of(clause)));
        }
        return Optional.of(so);
    }

    private void expand(Rest rest, Progress progress) {
        if (rest == null) {
            finished = finished.or(() -> Optional.of(progress));
            return;
        }
        AbstractElement element = rest.element;
        if (GrammarRules.isInert(element)) {
            expand(rest.next, progress);
            return;
        }
        if (rest.repeat || GrammarUtil.isOptionalCardinality(element)) {
            expand(rest.next, progress);
        }
        Rest next = GrammarUtil.isMultipleCardinality(element)
                ? new Rest(element, true, rest.role, rest.inClause, rest.next)
                : rest.next;
        Optional<GrammarRules.Terminals> terminals = GrammarRules.terminalsOf(element);
        if (terminals.isPresent()) {
            Role role = !GrammarRules.isLeading(element) ? rest.role : rest.inClause ? Role.CLAUSE : Role.KEYWORD;
            offer(terminals.get(), new Rest(element, false, role, rest.inClause, rest.next), next, progress);
        } else if (element instanceof Group group) {
            for (int i = group.getElements().size() - 1; i >= 0; i--) {
                next = new Rest(group.getElements().get(i), false, rest.role, rest.inClause, next);
            }
            expand(next, progress);
        } else if (element instanceof Alternatives alternatives) {
            for (AbstractElement alternative : alternatives.getElements()) {
                expand(new Rest(alternative, false, rest.role, rest.inClause, next), progress);
            }
        } else if (element instanceof RuleCall call) {
            expand(new Rest(call.getRule().getAlternatives(), false, rest.role, rest.inClause, next), progress);
        } else if (element instanceof Assignment assignment) {
            assign(assignment, rest, next, progress);
        } else {
            expand(next, progress);
        }
    }

    private void assign(Assignment assignment, Rest rest, Rest next, Progress progress) {
        String feature = assignment.getFeature();
        if ("body".equals(feature)) {
            if (owner(progress).isPresent()) {
                Expectation brace =
                        new Expectation(Role.BODY, Set.of("{"), Optional.empty(), inClause(progress, Optional.empty()));
                steps.add(new Step(brace, null, (ParserRule) ((RuleCall) assignment.getTerminal()).getRule()));
            }
            return;
        }
        boolean opensClause = "clauses".equals(feature);
        Role role =
                switch (feature) {
                    case "allows" -> Role.ALLOW;
                    case "modifier" -> Role.MODIFIER;
                    case "keyword" -> rest.inClause ? Role.CLAUSE : Role.KEYWORD;
                    case "name", "others" -> Role.NAME;
                    case "label" -> Role.LABEL;
                    case "values", "parents", "map", "roster", "tuning" -> Role.VALUE;
                    case "unit" -> Role.UNIT;
                    default -> rest.role;
                };
        expand(
                new Rest(assignment.getTerminal(), false, role, rest.inClause || opensClause, next),
                opensClause ? inClause(progress, Optional.empty()) : progress);
    }

    /** A name or value without a keyword before it belongs to the implicit member, if there is one. */
    private void offer(GrammarRules.Terminals terminals, Rest rest, Rest next, Progress so) {
        Progress progress = so;
        if (rest.role == Role.NAME || rest.role == Role.VALUE) {
            progress = new Progress(
                    so.start(),
                    so.modifier(),
                    so.member().or(section::implicit),
                    rest.inClause ? so.clause().or(() -> owner(so).flatMap(Section::implicit)) : Optional.empty());
            Member subject = progress.subject().orElse(null);
            if (subject == null
                    || rest.role == Role.VALUE && subject instanceof Section block && !block.takesValues()) {
                return;
            }
        }
        Set<String> words =
                GrammarRules.isSettingKey(rest.element) ? settingWords(terminals.words()) : terminals.words();
        steps.add(new Step(new Expectation(rest.role, words, terminals.kind(), progress), next, null));
    }

    /** The grammar's keywords that can begin a plain setting here. */
    private Set<String> settingWords(Set<String> keywords) {

        return section.members().stream()
                .map(Member::firstWord)
                .filter(word -> keywords.contains(word) && section.setting(word).isPresent())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Optional<Section> owner(Progress progress) {
        return progress.member().filter(Section.class::isInstance).map(Section.class::cast);
    }

    private static Progress inClause(Progress progress, Optional<Member> clause) {
        return new Progress(progress.start(), progress.modifier(), progress.member(), clause);
    }
}
