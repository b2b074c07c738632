package org.cws.dsl.games.civilwar.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.assist.CompletionSite;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Knows which commanders are free, and which cities are near or friendly. */
final class ScenarioCompletions extends CompletionProvider {
    @Override
    public List<ProposalCandidate> names(CompletionSite site, Expectation expected, List<Node> elements) {
        Member subject = expected.progress().subject().orElseThrow();
        boolean removes = Modifier.REMOVE.word().equals(expected.progress().modifier());
        if (subject == MapSchema.LINKS || subject == MapSchema.LINK) {
            return roads(site, subject, removes, elements);
        } else if (subject == SideSchema.ARMY && !removes) {
            // A variant may restate an inherited army, so those commanders follow the free ones.
            return Stream.concat(
                            suitable(site, subject, elements).map(ProposalCandidate::name),
                            elements.stream()
                                    .filter(commander -> leads(site, commander))
                                    .map(commander ->
                                            ProposalCandidate.name(commander).noting("leads an inherited army")))
                    .toList();
        }
        return suitable(site, subject, elements).map(ProposalCandidate::name).toList();
    }

    @Override
    public Optional<String> typicalName(CompletionSite site, Member subject, List<Node> elements) {
        return suitable(site, subject, elements).map(Node::nameText).findFirst();
    }

    /** Free commanders; a side's own cities first; for a fleet, only ports. */
    private static Stream<Node> suitable(CompletionSite site, Member subject, List<Node> elements) {
        if (subject == SideSchema.ARMY) {
            return elements.stream().filter(element -> element.member() == SideSchema.ARMY || !leads(site, element));
        }
        return elements.stream()
                .filter(city -> subject != SideSchema.FLEET_AT || resolved(city).takesShips())
                .sorted(Comparator.comparing(city -> city.child(MapSchema.OWNER)
                        .filter(owner -> SourcePrinter.values(owner)
                                .equals(site.caret().block().keyword()))
                        .isEmpty()));
    }

    private static boolean leads(CompletionSite site, Node commander) {
        return site.merged().child(SideSchema.ARMY, commander.nameText()).isPresent();
    }

    private static List<ProposalCandidate> roads(
            CompletionSite site, Member subject, boolean removes, List<Node> cities) {
        Node here = site.merged();
        Optional<Sourced<Position>> from = MapSchema.AT.find(resolved(here));
        return cities.stream()
                .filter(city -> !city.nameText().equals(here.nameText()))
                .filter(city -> removes
                        == (MapSchema.leadsTo(city, here, removes)
                                || subject == MapSchema.LINK && MapSchema.leadsTo(here, city, true)))
                .sorted(Comparator.comparingLong(city -> distance(from, city).orElse(Long.MAX_VALUE)))
                .map(city -> distance(from, city)
                        .map(pixels -> ProposalCandidate.name(city).noting(pixels + " pixels away"))
                        .orElse(ProposalCandidate.name(city)))
                .toList();
    }

    private static Optional<Long> distance(Optional<Sourced<Position>> from, Node city) {
        return from.flatMap(start -> MapSchema.AT
                .find(resolved(city))
                .map(end -> Math.round(start.value().distance(end.value()))));
    }

    private static City resolved(Node city) {
        return ModelBinding.resolve(city, CivilWarFactory.eINSTANCE.createCity(), new Diagnostics());
    }
}
