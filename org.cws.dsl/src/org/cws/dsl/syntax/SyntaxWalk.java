package org.cws.dsl.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation.Progress;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Trait;

/** Follows the grammar through a flawed text. It reports each flaw once, repairs it, and carries on. */
final class SyntaxWalk {
    /** A block that is open, with the state before each of its tokens since the last fresh start. */
    private static final class Frame {
        private final int brace;
        private final int heading;
        private final Map<Integer, GrammarState> states = new HashMap<>();
        private GrammarState state;

        Frame(int heading, int brace, GrammarState state) {
            this.heading = heading;
            this.brace = brace;
            this.state = state;
        }
    }

    private final SourceText source;
    private final List<Token> tokens;
    private final SyntaxRepairs repairs;
    private final SyntaxMessages messages;
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Deque<Frame> frames = new ArrayDeque<>();
    private int position;
    private int unclosed;
    private boolean bracesInDoubt;

    private SyntaxWalk(SourceText source, Section file) {
        this.source = source;
        this.tokens = Tokens.withoutComments(source);
        this.repairs = new SyntaxRepairs(source, tokens);
        this.messages = new SyntaxMessages(tokens);
        this.unclosed = tokens.stream()
                .mapToInt(token -> token.is("{") ? 1 : token.is("}") ? -1 : 0)
                .sum();
        frames.push(new Frame(0, 0, GrammarState.entering(file, GrammarRules.ACCESS.getSourceFileRule(), 0)));
    }

    static SyntaxWalk over(SourceText source, Section file) {
        SyntaxWalk walk = new SyntaxWalk(source, file);
        walk.walkTo(walk.tokens.size());
        walk.finish();
        return walk;
    }

    static Caret upTo(SourceText source, int offset, Section file) {
        SyntaxWalk walk = new SyntaxWalk(source, file);
        int count = (int) walk.tokens.stream()
                .takeWhile(token -> token.span().end() <= offset)
                .count();
        walk.walkTo(count);
        Frame frame = walk.frames.peek();
        int brace = walk.frames.size() == 1
                ? -1
                : walk.tokens.get(frame.brace).span().start();
        GrammarState state = walk.position == count ? frame.state : frame.state.restartAt(count);
        return new Caret(state.section(), brace, state.expectations(), walk.tokens.subList(0, count));
    }

    SyntaxRepairs repairs() {
        return repairs;
    }

    List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    private void walkTo(int end) {
        while (position < end) {
            if (diagnostics.size() >= Limits.SYNTAX_ERRORS) {
                diagnostics.add(messages.tooMany(position));
                bracesInDoubt = true;
                resume(cutBefore(position), tokens.size());
            } else if (!step() && !mendBrace() && !skipSeparator() && !skipValueSlip()) {
                recover();
            }
        }
    }

    private boolean step() {
        Frame frame = frames.peek();
        Token token = tokens.get(position);
        frame.states.put(position, frame.state);
        if (token.is("}")) {
            return frame.state.isBetweenStatements() && frames.size() > 1 && close(frame);
        }
        Optional<GrammarState> next = token.is("{") ? frame.state.body(position + 1) : frame.state.after(token);
        if (next.isPresent() && token.is("{")) {
            open(next.get());
        } else {
            next.filter(this::endsInAName).ifPresent(state -> repairs.makeName(position));
            frame.state = next.orElse(frame.state);
        }
        position += next.isPresent() ? 1 : 0;
        return next.isPresent();
    }

    /** In "links oneway  fort 1" a city is named oneway. Only the schema tells: the parser would read a road to fort. */
    private boolean endsInAName(GrammarState after) {
        if (tokens.get(position).kind() != Token.Kind.KEYWORD
                || !after.isBetweenStatements()
                || position + 2 >= tokens.size()) {
            return false;
        }
        Token second = tokens.get(position + 2);
        return after.continuations().stream()
                        .anyMatch(expected -> expected.role() == Expectation.Role.VALUE && expected.acceptsAnyWord())
                && after.restartAt(position + 1)
                        .after(tokens.get(position + 1))
                        .flatMap(state -> state.after(second))
                        .isPresent()
                && !begins(after, position + 2);
    }

    private void open(GrammarState inside) {
        frames.push(
                new Frame(frames.peek().state.continuations().get(0).progress().start(), position, inside));
    }

    /** Where braces do not balance, indentation and what follows tell which one is meant. */
    private boolean close(Frame frame) {
        Token token = tokens.get(position);
        if (unclosed > 0 && token.startsLine() && token.span().column() < indentOf(frame.heading)) {
            closeUnclosed();
        } else if (unclosed < 0
                && position + 1 < tokens.size()
                && begins(frame.state, position + 1)
                && !anOuterBlockBegins(position + 1)) {
            return false;
        } else {
            frames.pop();
            restart(++position);
        }
        return true;
    }

    private boolean mendBrace() {
        GrammarState state = frames.peek().state;
        Optional<GrammarState> inside = state.body(position).filter(body -> unclosed < 0 && begins(body, position));
        if (inside.isPresent()) {
            reportBrace(messages.unopened(position));
            repairs.insert('{', position);
            unclosed++;
            open(inside.get());
            return true;
        } else if (unclosed > 0 && state.isBetweenStatements() && anOuterBlockBegins(position)) {
            closeUnclosed();
            return true;
        }
        return false;
    }

    /** In "cash: 300" only the colon is too much. */
    private boolean skipSeparator() {
        Frame frame = frames.peek();
        boolean separates = List.of(":", "=").contains(tokens.get(position).text())
                && position + 1 < tokens.size()
                && frame.state.continuations().stream()
                        .filter(expected -> expected.role() == Expectation.Role.VALUE)
                        .flatMap(expected -> expected.progress().member().stream())
                        .anyMatch(member ->
                                member.keyword().equals(tokens.get(position - 1).text()));
        if (separates) {
            diagnostics.add(messages.separator(position));
            repairs.blank(position, position + 1);
            frame.state = frame.state.skipping();
            position++;
        }
        return separates;
    }

    private boolean skipValueSlip() {
        Frame frame = frames.peek();
        Optional<MiswrittenValue> slip = MiswrittenValue.around(position, tokens, frame.states);
        if (slip.isEmpty()) {
            return false;
        }
        diagnostics.add(slip.get().diagnostic());
        int end = slip.get().end();
        position = slip.get().statement();
        if (!(end < tokens.size() && tokens.get(end).is("{") && keepHeading(frame, end))) {
            resume(lastBoundary(frame, position), end);
        }
        return true;
    }

    private static int lastBoundary(Frame frame, int from) {
        int boundary = from;
        while (!frame.states.get(boundary).isBetweenStatements()) {
            boundary--;
        }
        return boundary;
    }

    private void closeUnclosed() {
        Frame frame = frames.pop();
        reportBrace(messages.unclosed(frame.state.section(), frame.brace, position));
        repairs.insert('}', position);
        unclosed--;
        restart(position);
    }

    private void finish() {
        if (!frames.peek().state.isBetweenStatements()) {
            diagnostics.add(messages.unexpected(frames.peek().state, position));
            resume(cutBefore(position), position);
            bracesInDoubt = true;
        }
        while (frames.size() > 1) {
            closeUnclosed();
            bracesInDoubt = true;
        }
    }

    private void recover() {
        Frame frame = frames.peek();
        if (swallowedKeyword(frame) || swallowedRowName(frame)) {
            frame.state = frame.states.get(--position);
        }
        Token token = tokens.get(position);
        if (token.is("}") && frame.state.isBetweenStatements()) {
            reportBrace(messages.surplus(position));
            unclosed++;
            resume(position, position + 1);
            return;
        }
        diagnostics.add(messages.unexpected(frame.state, position));
        bracesInDoubt |= token.kind() == Token.Kind.INVALID && token.text().length() > 1;
        int cut = cutBefore(position);
        int next = frame.state.isBetweenStatements() ? position + (token.is("{") ? 0 : 1) : position;
        while (next < tokens.size() && !tokens.get(next).is("}") && !resumesAt(frame.state, next)) {
            if (tokens.get(next).is("{") && keepHeading(frame, next)) {
                return;
            }
            next = tokens.get(next).is("{") ? afterBlock(next) : next + 1;
        }
        resume(cut, next);
    }

    /** In "owner income 25" the mistake is the missing owner, although income would pass for a name. */
    private boolean swallowedKeyword(Frame frame) {
        GrammarState before = frame.states.get(position - 1);
        return before != null
                && !before.isBetweenStatements()
                && tokens.get(position - 1).isWord()
                && before.restartAt(0)
                        .after(tokens.get(position - 1))
                        .flatMap(state -> state.after(tokens.get(position)))
                        .isPresent()
                && before.section().member(tokens.get(position - 1).text()).isPresent();
    }

    /** After a table's column names, the unknown name of a row passes for one more. */
    private boolean swallowedRowName(Frame frame) {
        GrammarState before = frame.states.get(position - 1);
        return tokens.get(position).is(":")
                && before != null
                && before.isBetweenStatements()
                && tokens.get(position - 1).isWord();
    }

    /** The first token to leave out: all of a spoilt value, but as little as may be of an element, whose name counts. */
    private int cutBefore(int failure) {
        Frame frame = frames.peek();
        frame.states.put(failure, frame.state);
        int cut = lastBoundary(frame, failure);
        Optional<Progress> last = frame.states.get(cut).finished();
        if (last.isEmpty() || cut == tokens.size() || tokens.get(cut).startsLine()) {
            return cut;
        }
        Member member = last.get().member().orElseThrow();
        if (member.is(Trait.NAMED)) {
            repairs.markDamaged(last.get().start());
            return cut;
        }
        boolean intact = tokens.get(cut).isWord()
                && !member.is(Trait.ROW)
                && messages.unitMeant(frame.states.get(cut), cut).isEmpty();
        return intact ? cut : last.get().start();
    }

    /** Goes on inside the braces of a statement whose heading is spoilt. */
    private boolean keepHeading(Frame frame, int brace) {
        for (int cut = position; frame.states.containsKey(cut); cut--) {
            GrammarState state = frame.states.get(cut);
            Optional<GrammarState> inside = state.body(brace + 1);
            if (inside.isPresent() && (cut == brace || !tokens.get(cut).startsLine())) {
                repairs.leaveOut(cut, brace);
                frame.state = state;
                position = brace;
                open(inside.get());
                position++;
                return true;
            } else if (state.isBetweenStatements()) {
                break;
            }
        }
        return false;
    }

    private void resume(int from, int next) {
        repairs.leaveOut(from, next);
        position = next;
        restart(next);
    }

    private void restart(int token) {
        Frame frame = frames.peek();
        frame.states.clear();
        frame.state = frame.state.restartAt(token);
    }

    private int afterBlock(int brace) {
        int next = brace + 1;
        for (int depth = 1; depth > 0 && next < tokens.size(); next++) {
            depth += tokens.get(next).is("{") ? 1 : tokens.get(next).is("}") ? -1 : 0;
        }
        return next;
    }

    /** A word on a later line is a fresh start, even if it is a mistake of its own. */
    private boolean resumesAt(GrammarState state, int token) {
        if (token > position
                && tokens.get(token).startsLine()
                && tokens.get(token).isWord()
                && !tokens.get(token - 1).is(",")) {
            return true;
        }
        return (tokens.get(token).startsLine()
                        || state.section().member(tokens.get(token).text()).isPresent())
                && begins(state, token);
    }

    private boolean begins(GrammarState state, int token) {
        return state.restartAt(token).after(tokens.get(token)).isPresent();
    }

    private boolean anOuterBlockBegins(int token) {
        return frames.stream().skip(1).anyMatch(outer -> begins(outer.state, token));
    }

    private int indentOf(int token) {
        return source.indentAt(tokens.get(token).span().start()).length() + 1;
    }

    /** A text that is never closed may have swallowed a brace, which is then no mistake of its own. */
    private void reportBrace(Diagnostic diagnostic) {
        if (!bracesInDoubt) {
            diagnostics.add(diagnostic);
        }
    }
}
