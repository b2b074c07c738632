package org.cws.dsl.games.flashpoint.terrain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.assist.CompletionSite;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.assist.Templates;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.colour.RowColour;
import org.cws.dsl.games.flashpoint.terrain.rules.FreeColours;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.WrittenColour;
import org.cws.dsl.games.flashpoint.terrain.source.TerrainResolver;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;
import org.cws.dsl.tree.Trait;

/** Knows which colours are free, and what a new row typically states. */
final class TerrainCompletions extends CompletionProvider {
    /** Far enough from the other colours to be told apart by eye as well. */
    private static final int DISTINCT = 12;

    @Override
    public boolean isTypical(Section block, Member member) {
        boolean measure = Columns.named(member.keyword())
                .filter(meaning -> Columns.isMeasure(meaning) && meaning != ColumnMeaning.WEIGHT)
                .isPresent();
        return super.isTypical(block, member)
                || block == RowSchema.HEX && measure
                || (block == RowSchema.ROAD || block == RowSchema.EDGE)
                        && ColumnMeaning.MOBILITY.getLiteral().equals(member.keyword())
                || block == RowSchema.EDGE && member == RowSchema.WET
                || block == RowSchema.SLOPE && ColumnMeaning.HEIGHT.getLiteral().equals(member.keyword())
                || block == RowSchema.OTHERWISE && member.is(Trait.IN_HEADING);
    }

    @Override
    public Optional<String> template(CompletionSite site, Member member) {
        if (member == RowSchema.CELL) {
            return Optional.of(member.keyword() + " "
                    + Templates.stops(spareHeaders(site).findFirst().orElse(Quoting.quote("Header"))) + " "
                    + new Templates(site).value(RowSchema.CONTENT));
        }
        return freeColour(site, member)
                .map(colour -> (member.is(Trait.IMPLICIT) ? "" : member.keyword() + " ") + Snippet.stop(colour));
    }

    @Override
    public List<ProposalCandidate> values(CompletionSite site, Expectation expected, List<ProposalCandidate> offers) {
        Member subject = expected.progress().subject().orElseThrow();
        Optional<String> free =
                expected.terminal().filter(Token.Kind.HASH::equals).flatMap(hash -> freeColour(site, subject));
        return free.map(colour ->
                        List.of(ProposalCandidate.word(colour, Proposal.Kind.COLOUR, "a free colour", subject.help())))
                .orElseGet(() -> offers.stream()
                        .filter(offer ->
                                !RowSchema.isPaint(subject) || !offer.label().startsWith("#"))
                        .map(offer -> RowSchema.isPaint(subject) ? offer.ranked(ProposalCandidate.Rank.USUAL) : offer)
                        .toList());
    }

    @Override
    public List<ProposalCandidate> names(CompletionSite site, Expectation expected, List<Node> elements) {
        boolean fills = expected.progress().member().orElseThrow() == RowSchema.CELL
                && !Modifier.REMOVE.word().equals(expected.progress().modifier());
        return fills
                ? spareHeaders(site)
                        .map(header -> ProposalCandidate.word(header, Proposal.Kind.NAME, "", RowSchema.CELL.help()))
                        .toList()
                : super.names(site, expected, elements);
    }

    /** The quoted headers of the columns that have no meaning. */
    private static Stream<String> spareHeaders(CompletionSite site) {
        return site.declaration().block(TerrainSchema.LAYOUT).children(TerrainSchema.COLUMN).stream()
                .filter(column -> column.values().size() == 1)
                .map(SourcePrinter::values);
    }

    private static Optional<String> freeColour(CompletionSite site, Member member) {
        if (!RowSchema.isPaint(member) || site.declaration().member() != TerrainSchema.TERRAIN) {
            return Optional.empty();
        }
        Rgb wanted = ((WrittenColour) ((Property<?>) member).example()).range().midpoint();
        FreeColours free = new FreeColours(new TerrainResolver(site.declaration(), new Diagnostics()).resolve());
        return free.nearest(wanted, DISTINCT)
                .or(() -> free.nearest(wanted, RowColour.USUAL_TOLERANCE))
                .map(Rgb::hex);
    }
}
