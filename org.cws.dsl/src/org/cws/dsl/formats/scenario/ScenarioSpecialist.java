package org.cws.dsl.formats.scenario;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Mention;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.formats.scenario.files.FieldCaptions;
import org.cws.dsl.formats.scenario.model.City;
import org.cws.dsl.formats.scenario.model.Commander;
import org.cws.dsl.formats.scenario.model.Roster;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.model.Side;
import org.cws.dsl.formats.scenario.schema.Faction;
import org.cws.dsl.formats.scenario.schema.MapSchema;
import org.cws.dsl.formats.scenario.schema.SideSchema;
import org.cws.dsl.formats.scenario.schema.TuningSchema;
import org.cws.dsl.formats.scenario.values.Position;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.Values;
import org.cws.dsl.syntax.Expectation;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tools.assist.Caption;
import org.cws.dsl.tools.assist.CompletionSite;
import org.cws.dsl.tools.assist.Offer;
import org.cws.dsl.tools.assist.PlacedValue;
import org.cws.dsl.tools.assist.Specialist;
import org.cws.dsl.tools.assist.Summaries;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Knows which commanders are free, which cities are near or friendly, and what numbers the files give them. */
final class ScenarioSpecialist extends Specialist<Scenario> {
    @Override
    public Optional<String> stored(Scenario scenario, Mention.Element element) {
        if (MapSchema.CITY.keyword().equals(element.keyword())) {
            return numberOf(element, scenario.map().cities(), City::name).map(number -> "city " + number);
        }
        for (Side side : scenario.sides()) {
            Faction faction = side.faction();
            if (element.home().isWithin(Address.TOP.plus(new Node.Key(faction.section(), "")))) {
                return numberOf(element, side.roster().commanders(), Commander::name)
                        .map(number -> "commander slot " + (faction.ordinal() * Roster.SIZE + number));
            }
        }
        return Optional.empty();
    }

    /** An element's place in a list, counted from 1. */
    private static <T> Optional<Integer> numberOf(
            Mention.Element element, List<T> all, Function<T, Sourced<String>> name) {
        int index = all.stream().map(name).map(Sourced::value).toList().indexOf(element.name());
        return index < 0 ? Optional.empty() : Optional.of(index + 1);
    }

    @Override
    public List<Map.Entry<String, String>> statedElsewhere(Node declaration, Node block) {
        if (block.member() != MapSchema.CITY) {
            return List.of();
        }
        List<Node> origins = new ArrayList<>();
        declaration.forEach(city -> {
            if (city.member() == MapSchema.CITY && leadsTo(city, block, true) && !leadsTo(block, city, false)) {
                origins.add(city);
            }
        });
        Map<Boolean, String> twoWay = origins.stream()
                .collect(Collectors.partitioningBy(
                        city -> leadsTo(city, block, false),
                        Collectors.mapping(Node::nameText, Collectors.joining(", "))));
        return List.of(
                Map.entry("Roads written at their other end", twoWay.get(true)),
                Map.entry("One-way roads from", twoWay.get(false)));
    }

    @Override
    public List<Offer> names(CompletionSite site, Expectation expected, List<Node> elements) {
        Member subject = expected.progress().subject().orElseThrow();
        boolean removes = Modifier.REMOVE.word().equals(expected.progress().modifier());
        if (subject == MapSchema.LINKS || subject == MapSchema.LINK) {
            return roads(site, subject, removes, elements);
        } else if (subject == SideSchema.ARMY && !removes) {
            // A variant may restate an inherited army, so those commanders follow the free ones.
            return Stream.concat(
                            suitable(site, subject, elements).map(Offer::name),
                            elements.stream()
                                    .filter(commander -> leads(site, commander))
                                    .map(commander -> Offer.name(commander).noting("leads an inherited army")))
                    .toList();
        }
        return suitable(site, subject, elements).map(Offer::name).toList();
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
                .filter(city ->
                        subject != SideSchema.FLEET_AT || values(city).value(MapSchema.PORT) > City.COLOURED_ONLY)
                .sorted(Comparator.comparing(city -> city.child(MapSchema.OWNER)
                        .filter(owner -> Summaries.values(owner)
                                .equals(site.caret().block().keyword()))
                        .isEmpty()));
    }

    private static boolean leads(CompletionSite site, Node commander) {
        return site.merged().children(SideSchema.ARMY).stream()
                .anyMatch(army -> army.nameText().equals(commander.nameText()));
    }

    private static List<Offer> roads(CompletionSite site, Member subject, boolean removes, List<Node> cities) {
        Node here = site.merged();
        Optional<Sourced<Position>> from = values(here).find(MapSchema.AT);
        return cities.stream()
                .filter(city -> !city.nameText().equals(here.nameText()))
                .filter(city -> removes
                        == (leadsTo(city, here, removes) || subject == MapSchema.LINK && leadsTo(here, city, true)))
                .sorted(Comparator.comparingLong(city -> distance(from, city).orElse(Long.MAX_VALUE)))
                .map(city -> distance(from, city)
                        .map(pixels -> Offer.name(city).noting(pixels + " pixels away"))
                        .orElse(Offer.name(city)))
                .toList();
    }

    private static boolean leadsTo(Node from, Node to, boolean oneWayToo) {
        return MapSchema.linksOf(from).stream()
                .anyMatch(link -> (oneWayToo ? MapSchema.target(link) : link).isWord(to.nameText()));
    }

    private static Optional<Long> distance(Optional<Sourced<Position>> from, Node city) {
        return from.flatMap(start -> values(city)
                .find(MapSchema.AT)
                .map(end -> Math.round(start.value().distance(end.value()))));
    }

    private static Values values(Node city) {
        return Values.read(city, new Diagnostics());
    }

    @Override
    public Optional<Charset> codePage() {
        return Optional.of(Scenario.CODE_PAGE);
    }

    @Override
    public List<Caption> captions(SourceText file) {
        return TuningSchema.isFile(file.path()) ? new TuningSpecialist().captions(file) : FieldCaptions.in(file);
    }

    @Override
    public List<PlacedValue> placedValues(Scenario scenario) {
        return new ScenarioPlaces(scenario).values();
    }
}
