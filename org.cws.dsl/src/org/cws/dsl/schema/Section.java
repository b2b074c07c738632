package org.cws.dsl.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.text.Spelling;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes a declaration, an element or a block: what it may hold, and how that is inherited. */
public final class Section extends Member {
    private final List<Member> members;
    private final List<Property<?>> properties = new ArrayList<>();
    private final Map<String, Member> byFirstWord = new HashMap<>();
    private final Map<String, String> misnomers = new HashMap<>();
    private final Optional<Member> implicit;
    private Optional<Section> included = Optional.empty();
    private Optional<String> nameRefersTo = Optional.empty();
    private Optional<Code> repeatCode = Optional.empty();
    private Optional<UnaryOperator<String>> strangers = Optional.empty();
    private Optional<String> noun = Optional.empty();
    private Merging merging = Merging.PLAIN;

    public Section(String keyword, String help, Member... members) {
        this(keyword, help, List.of(members));
    }

    public Section(String keyword, String help, List<? extends Member> members) {
        super(keyword, help);
        this.members = List.copyOf(members);
        for (Member member : members) {
            if (member instanceof Property<?> property) {
                properties.add(property);
            }
        }
        this.implicit = this.members.stream()
                .filter(member -> member.is(Trait.IMPLICIT))
                .findFirst();
        members.stream()
                .filter(member -> !member.is(Trait.IMPLICIT))
                .forEach(member -> byFirstWord.put(member.firstWord(), member));
    }

    public Section with(Trait... traits) {
        addTraits(traits);
        return this;
    }

    public Section printed(PrintHint... hints) {
        addHints(hints);
        return this;
    }

    /** Gives sentences a word for it, where its keyword makes none, as in "this events". */
    public Section called(String word) {
        noun = Optional.of(word);
        return this;
    }

    @Override
    public String noun() {
        return noun.orElse(keyword());
    }

    /** Lets the block start from a declaration that it names, as {@code map Eastern} does. */
    public Section including(Section declaration) {
        included = Optional.of(declaration.with(Trait.PART));
        return this;
    }

    /** Says that the block's name is that of another element, as an army's is its commander's. */
    public Section namedAfter(String keyword, Code whenRepeated) {
        nameRefersTo = Optional.of(keyword);
        repeatCode = Optional.of(whenRepeated);
        return with(Trait.NAMED);
    }

    /** Gives the advice for words that newcomers try in this block, in place of the list of its members. */
    public Section mistaking(String advice, String... words) {
        Stream.of(words).forEach(word -> misnomers.put(word, advice));
        return this;
    }

    /** Gives the advice for any other word that is spelt like none of its members. */
    public Section otherwise(UnaryOperator<String> advice) {
        strangers = Optional.of(advice);
        return this;
    }

    public Optional<String> adviceOn(String unknownWord) {
        List<String> words = members.stream().map(Member::firstWord).toList();
        return Optional.ofNullable(misnomers.get(unknownWord)).or(() -> strangers
                .filter(advice -> Spelling.nearest(unknownWord, words).isEmpty())
                .map(advice -> advice.apply(unknownWord)));
    }

    public Section mergedBy(Merging rules) {
        merging = rules;
        return this;
    }

    public List<Member> members() {
        return members;
    }

    List<Property<?>> properties() {
        return properties;
    }

    /** Some of its statements, in the order of its members. */
    public List<Node> inOrder(List<Node> statements) {
        return statements.stream()
                .sorted(Comparator.comparingInt(statement -> members.indexOf(statement.member())))
                .toList();
    }

    /** The member that a statement with this first word is. */
    public Optional<Member> member(String firstWord) {
        return Optional.ofNullable(byFirstWord.get(firstWord));
    }

    /** The member that a plain "word value" between the braces is. Operations and some clauses have a syntax of their own. */
    public Optional<Member> setting(String word) {
        return member(word).filter(member -> !member.is(Trait.OPERATION) && !member.is(Trait.NOT_IN_BODY));
    }

    /** The member that a statement without a keyword is. */
    public Optional<Member> implicit() {
        return implicit;
    }

    public Optional<Section> included() {
        return included;
    }

    /** The declarations that it, or any block in it, can include. */
    public Stream<Section> parts() {
        return Stream.concat(
                included.stream(),
                members.stream().flatMap(member -> member instanceof Section inner ? inner.parts() : Stream.empty()));
    }

    /** Whether values may follow its keyword: a name to start from, or a row's cells. */
    public boolean takesValues() {
        return included.isPresent() || is(Trait.ROW);
    }

    public Optional<String> nameRefersTo() {
        return nameRefersTo;
    }

    public Optional<Code> repeatCode() {
        return repeatCode;
    }

    public Merging merging() {
        return merging;
    }
}
