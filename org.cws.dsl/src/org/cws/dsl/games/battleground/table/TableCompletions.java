package org.cws.dsl.games.battleground.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.assist.CompletionSite;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.assist.Templates;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.schema.ScaleSchema;
import org.cws.dsl.games.battleground.table.source.GameSelection;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;
import org.cws.dsl.tree.Trait;

/** Knows a parameter table's rows and columns, and what its game has. */
final class TableCompletions extends CompletionProvider {
    @Override
    public boolean applies(CompletionSite site, Member member) {
        return !(member instanceof Property<?> property)
                || member.is(Trait.REQUIRED)
                || isInGame(site, sample(property));
    }

    @Override
    public boolean lacks(CompletionSite site, Section element) {
        return element == NationSchema.NATION
                ? site.declaration().child(PdtSchema.GAME).isPresent()
                        && missingNation(site).isPresent()
                : super.lacks(site, element);
    }

    @Override
    public boolean isTypical(Section block, Member member) {
        return super.isTypical(block, member) || member == CombatSchema.FIRE_VALUES || member == CombatSchema.MELEE_ROW;
    }

    @Override
    public String newName(CompletionSite site, Section element) {
        if (element == NationSchema.NATION) {
            return missingNation(site).orElse(NationSchema.NAMES.get(0));
        }
        return IntStream.rangeClosed('A', 'Z')
                .mapToObj(Character::toString)
                .filter(letter -> !has(site.merged(), element, letter))
                .findFirst()
                .orElse("a");
    }

    @Override
    public List<ProposalCandidate> names(CompletionSite site, Expectation expected, List<Node> elements) {
        if (expected.progress().member().orElseThrow() != NationSchema.NATION
                || Modifier.REMOVE.word().equals(expected.progress().modifier())) {
            return super.names(site, expected, elements);
        }
        return nations(site)
                .filter(name -> !has(site.written(), NationSchema.NATION, name))
                .map(name -> ProposalCandidate.word(
                        name,
                        Proposal.Kind.NAME,
                        has(site.merged(), NationSchema.NATION, name) ? "inherited" : "",
                        NationSchema.NATION.help()))
                .toList();
    }

    /** A row starts from its inherited cells, in the columns that are named above it. */
    @Override
    public Optional<String> template(CompletionSite site, Member member) {
        if (member == CombatSchema.WEAPON) {
            return Optional.of(member.keyword() + " " + Snippet.stop(newName(site, CombatSchema.WEAPON)) + " "
                    + Templates.stops(Quoting.quote("Name")) + " "
                    + Templates.braces(
                            CombatSchema.WEAPON, List.of(new Templates(site).value(CombatSchema.FIRE_VALUES))));
        }
        return asRow(member)
                .map(row -> Templates.row(row, columns(site, row).stream().map(column -> cell(site, row, column))));
    }

    @Override
    public List<ProposalCandidate> values(CompletionSite site, Expectation expected, List<ProposalCandidate> offers) {
        Optional<Member> scale = expected.progress().subject().filter(ScaleSchema::isScale);
        if (scale.isPresent()) {
            return new ScaleProposals(site, scale.get()).values();
        }
        Optional<Section> row = expected.progress().subject().flatMap(TableCompletions::asRow);
        if (row.isEmpty()) {
            return offers;
        }
        return column(site, row.get(), 0).stream()
                .flatMap(column -> Stream.concat(
                                Stream.of(cell(site, row.get(), column)), column.type().choices().stream())
                        .map(value -> ProposalCandidate.word(
                                        Snippet.plain(value), Proposal.Kind.VALUE, column.keyword(), column.help())
                                .inserting(value)))
                .toList();
    }

    @Override
    public List<String> units(CompletionSite site, Member subject) {
        if (ScaleSchema.isScale(subject)) {
            return new ScaleProposals(site, subject).units();
        }
        return asRow(subject)
                .flatMap(row -> column(site, row, -1))
                .map(column -> column.type().units())
                .orElseGet(() -> super.units(site, subject));
    }

    /** The column of the next cell, or of one before it. */
    private static Optional<Property<?>> column(CompletionSite site, Section row, int shift) {
        long cells = site.begun().stream()
                .dropWhile(token -> !token.is(":"))
                .filter(token -> token.kind() == Token.Kind.DIGITS || token.is("no"))
                .count();
        return columns(site, row).stream().skip(Math.max(0, cells + shift)).findFirst();
    }

    /** An unfinished row spoils the header before it for the parser, so the header is read from the tokens. */
    private static List<Property<?>> columns(CompletionSite site, Section row) {
        List<String> words = site.caret().tokens().stream()
                .filter(token -> token.span().start() > site.caret().brace())
                .map(Token::text)
                .toList();
        Stream<Member> named = site.caret().block().members().stream()
                .filter(member -> member.is(Trait.HEADER))
                .map(header -> words.lastIndexOf(header.keyword()))
                .filter(index -> index >= 0)
                .findFirst()
                .map(index -> words.stream()
                        .skip(index + 1L)
                        .map(row::member)
                        .takeWhile(Optional::isPresent)
                        .map(Optional::get))
                .orElseGet(() -> row.members().stream());
        return named.<Property<?>>map(member -> (Property<?>) member).toList();
    }

    private static String cell(CompletionSite site, Section row, Property<?> column) {
        return site.merged()
                .child(row)
                .flatMap(cells -> cells.child(column))
                .map(cell -> Templates.stops(SourcePrinter.values(cell)))
                .orElseGet(() -> new Templates(site).value(column));
    }

    private static Optional<Section> asRow(Member member) {
        return member instanceof Section section && section.is(Trait.ROW) ? Optional.of(section) : Optional.empty();
    }

    private static Optional<String> missingNation(CompletionSite site) {
        return nations(site)
                .filter(name -> !has(site.merged(), NationSchema.NATION, name))
                .findFirst();
    }

    private static Stream<String> nations(CompletionSite site) {
        return NationSchema.NAMES.stream()
                .filter(name -> isInGame(site, Node.of(NationSchema.NATION).withName(Literal.word(name))));
    }

    private static boolean has(Node block, Member kind, String name) {
        return block.child(kind, name).isPresent();
    }

    /** Asks the compiler, which drops from a table what its game has no place for. */
    private static boolean isInGame(CompletionSite site, Node statement) {
        List<Node> probe = new ArrayList<>(List.of(statement));
        site.declaration().child(PdtSchema.GAME).ifPresent(probe::add);
        site.declaration().child(PdtSchema.VERSION).ifPresent(probe::add);
        return GameSelection.select(Node.of(PdtSchema.PDT, probe), new Diagnostics())
                .child(statement.member())
                .isPresent();
    }

    private static <T> Node sample(Property<T> property) {
        return property.statement(property.example());
    }
}
