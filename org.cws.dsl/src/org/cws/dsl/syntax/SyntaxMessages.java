package org.cws.dsl.syntax;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.Limits;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation.Role;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Quoting;
import org.cws.dsl.tree.Trait;

/** Puts syntax errors into plain words. Places are given as indexes of tokens. */
record SyntaxMessages(List<Token> tokens) {

    static Diagnostic incompleteText(Span span, String piece) {
        if (piece.startsWith("#")) {
            return LanguageCodes.SYNTAX
                    .at(span, Wording.quoted(piece) + " is not the code of a character")
                    .help("write up to four of 0 to 9 and A to F after the #, as in #0A");
        }
        boolean curly = piece.startsWith("\"") && piece.chars().anyMatch(Quoting::isCurlyQuote);
        return LanguageCodes.SYNTAX
                .at(span, "this text has no closing quote")
                .help(
                        curly
                                ? "it begins with a straight quote, so a curly one does not end it; end it with \""
                                : "end it with \" on the same line");
    }

    Diagnostic unexpected(GrammarState state, int at) {
        if (at < tokens.size() && tokens.get(at).kind() == Token.Kind.INVALID) {
            return invalid(tokens.get(at));
        } else if (splitsNumber(at) && state.isBetweenStatements()) {
            return LanguageCodes.SYNTAX
                    .at(span(at - 1).through(span(at + 1)), "a number cannot hold a comma")
                    .help("group thousands as in 40_000, and write decimals as in 1.5");
        }
        boolean keywordDue = state.isBetweenStatements()
                || state.expectations().stream()
                        .anyMatch(e -> e.role() == Role.KEYWORD
                                && e.progress().member().isEmpty());
        boolean fixedWordDue = at > 0 && tokens.get(at - 1).is("add") && !state.isBetweenStatements();
        if (keywordDue && !fixedWordDue && at < tokens.size() && tokens.get(at).isWord()) {
            return splitName(state, at).or(() -> wrongPreposition(state, at)).orElseGet(() -> unknownWord(state, at));
        }
        return state.isBetweenStatements() ? stray(state, at) : incomplete(state, at);
    }

    /** The unit that a word after a number was probably meant to be. */
    Optional<String> unitMeant(GrammarState state, int at) {
        List<String> units = state.continuations().stream()
                .filter(expected -> expected.role() == Role.UNIT)
                .flatMap(expected -> expected.progress().subject().stream())
                .flatMap(subject ->
                        subject instanceof Property<?> property ? property.type().units().stream() : Stream.empty())
                .toList();
        boolean valueFollows = at + 1 < tokens.size()
                && !tokens.get(at + 1).isWord()
                && !tokens.get(at + 1).is("}")
                && !tokens.get(at + 1).startsLine();
        return tokens.get(at).startsLine() || valueFollows || !tokens.get(at).isWord()
                ? Optional.empty()
                : units.stream().findFirst();
    }

    Diagnostic unclosed(Section section, int brace, int noticedAt) {
        Diagnostic diagnostic = LanguageCodes.SYNTAX
                .at(span(brace), "the '{' of this " + section.keyword() + " is never closed")
                .help("add a '}' where it ends");
        return noticedAt < tokens.size()
                ? diagnostic.related(span(noticedAt), "it should end before this")
                : diagnostic;
    }

    Diagnostic unopened(int at) {
        return LanguageCodes.SYNTAX
                .at(span(at - 1), "a '{' is missing after " + quoted(at - 1))
                .fix(new Fix("Add '{'", span(at - 1).after(), " {"));
    }

    Diagnostic separator(int at) {
        int gapEnd =
                tokens.get(at + 1).startsLine() ? span(at).end() : span(at + 1).start();
        Span gap = span(at).source().span(span(at - 1).end(), gapEnd);
        return misplaced(at).help(SyntaxHints.ONLY_A_SPACE).fix(new Fix("Delete it", gap, " "));
    }

    Diagnostic surplus(int at) {
        return LanguageCodes.SYNTAX.at(span(at), "this '}' is one too many").fix(new Fix("Delete it", span(at), ""));
    }

    Diagnostic tooMany(int at) {
        return LanguageCodes.TOO_LARGE.at(
                span(at),
                "after " + Limits.SYNTAX_ERRORS + " mistakes in the writing, the rest of the file is not read");
    }

    private static Diagnostic invalid(Token token) {
        String text = token.text();
        Span span = token.span();
        if (text.startsWith("/*")) {
            return LanguageCodes.SYNTAX
                    .at(span.source().span(span.start(), span.start() + 2), "this comment is never closed")
                    .help("end it with */");
        } else if (text.charAt(0) == '"' || Quoting.isCurlyQuote(text.charAt(0))) {
            return incompleteText(span, text);
        }
        String code = text.charAt(0) > ' ' && text.charAt(0) <= '~'
                ? ""
                : String.format(Locale.ROOT, " (U+%04X)", text.codePointAt(0));
        return LanguageCodes.SYNTAX
                .at(span, "the character " + Wording.quoted(text) + code + " has no meaning here")
                .help(SyntaxHints.forStray(token).orElse(""));
    }

    private boolean splitsNumber(int at) {
        return at > 0
                && at + 1 < tokens.size()
                && tokens.get(at).is(",")
                && tokens.get(at - 1).kind() == Token.Kind.DIGITS
                && tokens.get(at + 1).kind() == Token.Kind.DIGITS
                && span(at + 1).start() == span(at).end();
    }

    /** "city New Orleans". */
    private Optional<Diagnostic> splitName(GrammarState state, int at) {
        Token word = tokens.get(at);
        boolean followsName = state.finished()
                .flatMap(Expectation.Progress::member)
                .filter(member -> member.is(Trait.NAMED) && !member.is(Trait.IMPLICIT))
                .filter(member -> at > 1 && tokens.get(at - 2).is(member.keyword()))
                .isPresent();
        boolean capitalized = word.kind() == Token.Kind.NAME
                && !Character.isLowerCase(word.text().charAt(0));
        if (!followsName || !capitalized || word.startsLine()) {
            return Optional.empty();
        }
        Span name = span(at - 1).through(span(at));
        String joined = Names.tidy(name.text(), "");
        return Optional.of(LanguageCodes.SYNTAX
                .at(name, "a name cannot hold a space")
                .help("write " + joined + ", and add a label in quotes if the game should show the space")
                .fix(Fix.replacing(name, joined)));
    }

    /** "army Grant in Paducah". */
    private Optional<Diagnostic> wrongPreposition(GrammarState state, int at) {
        Token word = tokens.get(at);
        return state.continuations().stream()
                .filter(expected ->
                        expected.role() == Role.CLAUSE && expected.words().contains("at"))
                .filter(expected ->
                        !word.startsLine() && List.of("in", "on", "near").contains(word.text()))
                .findFirst()
                .map(expected -> LanguageCodes.SYNTAX
                        .at(word.span(), "a place follows 'at', not " + Wording.quoted(word.text()))
                        .help("write at")
                        .fix(Fix.replacing(word.span(), "at")));
    }

    private Diagnostic unknownWord(GrammarState state, int at) {
        String word = tokens.get(at).text();
        Section section = state.section();
        Optional<String> unit = unitMeant(state, at);
        List<String> keywords = keywordsOf(section);
        List<String> candidates = Stream.concat(
                        keywords.stream(),
                        state.expectations().stream()
                                .filter(expected -> expected.role() != Role.UNIT && !expected.acceptsAnyWord())
                                .flatMap(expected -> expected.words().stream()))
                .toList();
        if (unit.isPresent()
                && (Spelling.nearest(word, keywords).isEmpty()
                        || Spelling.nearest(word, List.of(unit.get())).isPresent())) {
            return LanguageCodes.WRONG_UNIT
                    .at(span(at), "the unit here is '" + unit.get() + "', not " + Wording.quoted(word))
                    .fix(Fix.replacing(span(at), unit.get()));
        } else if (section.member(word).isPresent()) {
            return misplaced(at)
                    .help(SyntaxHints.forMisplaced(section, section.member(word).get()));
        }
        Optional<Member> listed = state.continuations().stream()
                .filter(expected ->
                        expected.words().contains(",") && !tokens.get(at).startsLine())
                .findFirst()
                .flatMap(e -> e.progress().subject());
        Diagnostic unknown = LanguageCodes.UNKNOWN_PROPERTY
                .at(span(at), quoted(at) + " is not known in " + kindOf(section))
                .pointer(keywords.isEmpty() ? "" : "known here: " + Wording.allOf(keywords));
        String commaMissing = listed.map(list -> "if it belongs to '" + list.keyword() + "', put a comma before it")
                .orElse("");
        return SyntaxHints.forForeign(section, word).map(unknown::help).orElseGet(() -> unknown.help(commaMissing)
                .suggesting(word, candidates));
    }

    private static String kindOf(Section section) {
        boolean isFile = section.member(CommonSchema.USE.keyword()).isPresent();
        return Wording.indefinite(section.noun() + (isFile || section.is(Trait.NAMED) ? "" : " block"));
    }

    private Diagnostic stray(GrammarState state, int at) {
        Optional<String> remedy = SyntaxHints.forStray(tokens.get(at));
        if (remedy.isPresent()) {
            return misplaced(at).help(remedy.get());
        }
        Optional<Member> previous = state.finished()
                .flatMap(Expectation.Progress::subject)
                .filter(member -> !tokens.get(at).startsLine());
        String help = previous.orElse(null) instanceof Property<?> property
                ? takes(property) + ", as in: " + property.sample()
                : "";
        List<String> keywords = keywordsOf(state.section());
        return misplaced(at)
                .pointer(keywords.isEmpty() || !help.isEmpty() ? "" : "expected " + Wording.anyOf(keywords))
                .help(help);
    }

    private Diagnostic incomplete(GrammarState state, int at) {
        List<Expectation> expected = state.continuations();
        // Of all that may follow a commander's name, his rating is the likeliest to be missing.
        Optional<Member> subject = expected.stream()
                .min(Comparator.comparing(next -> next.progress()
                        .clause()
                        .filter(clause -> clause.is(Trait.IMPLICIT))
                        .isEmpty()))
                .flatMap(first -> first.progress().subject());
        boolean cutShort = at == tokens.size()
                || tokens.get(at).startsLine()
                || tokens.get(at).is("}")
                || subject.isPresent()
                        && state.section().member(tokens.get(at).text()).isPresent();
        Span span = span(cutShort ? at - 1 : at);
        String after = quoted(at - 1);
        String found = cutShort ? "" : ", but found " + quoted(at);
        Optional<String> word = onlyWord(expected);
        if (word.isPresent()) {
            return LanguageCodes.SYNTAX.at(span, "expected " + Wording.quoted(word.get()) + " after " + after + found);
        } else if (subject.orElse(null) instanceof Property<?> property
                && expected.stream().noneMatch(e -> e.role() == Role.NAME)) {
            return LanguageCodes.SYNTAX
                    .at(span, takes(property) + (cutShort ? ", and something is missing after " + after : found))
                    .help(property.is(Trait.IMPLICIT) ? "" : "write it as in: " + property.sample());
        }
        Set<String> wanted =
                expected.stream().flatMap(SyntaxMessages::inWords).collect(Collectors.toCollection(LinkedHashSet::new));
        return LanguageCodes.SYNTAX.at(span, "expected " + Wording.anyOf(wanted) + " after " + after + found);
    }

    /** The fixed word that must come next, as 'of' does after 'instead'. */
    private static Optional<String> onlyWord(List<Expectation> expected) {
        List<String> words = expected.stream()
                .flatMap(next -> next.words().stream())
                .filter(word -> Character.isLetter(word.charAt(0)))
                .distinct()
                .toList();
        return words.size() == 1
                        && expected.stream().allMatch(next -> next.terminal().isEmpty())
                ? Optional.of(words.get(0))
                : Optional.empty();
    }

    private static String takes(Property<?> property) {
        return property.keyword() + " takes " + property.type().describe();
    }

    private static Stream<String> inWords(Expectation expected) {
        if (expected.terminal().isEmpty()) {
            return expected.role() == Role.UNIT
                    ? Stream.of("a unit")
                    : expected.words().stream().map(Wording::quoted);
        }
        return Stream.of(
                switch (expected.terminal().get()) {
                    case NAME ->
                        expected.role() == Role.ALLOW
                                ? "a warning's code"
                                : expected.role() == Role.KEYWORD ? "a property" : "a name";
                    case STRING -> expected.role() == Role.LABEL ? "a label in quotes" : "a text in quotes";
                    case HASH -> "a colour";
                    default -> expected.role() == Role.ALLOW ? "a warning's code" : "a number";
                });
    }

    private static List<String> keywordsOf(Section section) {
        return section.members().stream()
                .filter(member -> !member.is(Trait.IMPLICIT) && !member.is(Trait.IN_HEADING))
                .map(Member::keyword)
                .toList();
    }

    private Diagnostic misplaced(int at) {
        return LanguageCodes.SYNTAX.at(span(at), quoted(at) + " cannot stand here");
    }

    private String quoted(int token) {
        return Wording.quoted(tokens.get(token).text());
    }

    private Span span(int token) {
        return tokens.get(token).span();
    }
}
