package org.cws.dsl.games.civilwar.scenario.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.edit.Change;
import org.cws.dsl.edit.DeclarationEditor;
import org.cws.dsl.edit.OwnStatements;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.schema.Address;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Draws and cuts roads: in the lists that the declaration has itself, and else with 'add link' and 'remove link'. */
public record RoadEdits(DeclarationEditor revision) {
    private static final Predicate<Node> LIST = statement ->
            statement.modifier() == Modifier.ADD || statement.member() == MapSchema.LINKS && !statement.isRemoval();

    /** A road that runs both ways. */
    public static Change draw(String one, String other) {
        return revision -> new RoadEdits(revision).join(one, other);
    }

    public static Change cut(String one, String other) {
        return revision -> new RoadEdits(revision).part(one, other);
    }

    /** Deletes all that the declaration's other cities say of their roads to one. */
    static void forget(DeclarationEditor revision, String city) {
        RoadEdits roads = new RoadEdits(revision);
        for (Node other : revision.text().statementsIn(MapAddresses.map(revision))) {
            if (other.member() == MapSchema.CITY && !other.nameText().equals(city)) {
                roads.unlist(other.nameText(), city);
                revision.restore(roads.address(other.nameText()), link(city));
            }
        }
    }

    private void join(String one, String other) {
        boolean wasOnlyCut = revision.attempt(
                () -> {
                    revision.restore(address(one), link(other));
                    revision.restore(address(other), link(one));
                },
                () -> leads(one, other) && leads(other, one));
        if (wasOnlyCut) {
            return;
        }
        part(one, other);
        String from = nearerEnd(one, other);
        Literal to = Literal.word(from.equals(one) ? other : one);
        if (revision.text().statementsIn(address(from)).stream().anyMatch(LIST)) {
            revision.text().extendList(address(from), LIST, to);
        } else if (revision.text().declares(address(from))
                && links(from).findAny().isEmpty()) {
            revision.set(address(from), MapSchema.LINKS, List.of(to));
        } else {
            revision.text()
                    .add(address(from), MapSchema.LINK.statement(List.of(to)).withModifier(Modifier.ADD));
        }
    }

    private void part(String one, String other) {
        unlist(one, other);
        unlist(other, one);
        if (leads(one, other) || leads(other, one)) {
            String from = nearerEnd(one, other);
            revision.text()
                    .add(
                            address(from),
                            OwnStatements.bare(link(from.equals(one) ? other : one))
                                    .withModifier(Modifier.REMOVE));
        }
    }

    private void unlist(String from, String to) {
        Address city = address(from);
        Predicate<Literal> toThere = link -> MapSchema.target(link).isWord(to);
        Predicate<Node> listsIt = LIST.and(list -> list.values().stream().anyMatch(toThere));
        Optional<Node> list =
                revision.text().statementsIn(city).stream().filter(listsIt).findFirst();
        if (list.isEmpty()) {
            return;
        } else if (list.get().values().size() > 1) {
            revision.text().shortenList(city, listsIt, toThere);
        } else {
            long roads = links(from).count();
            revision.text().erase(city, listsIt.and(any -> any.values().size() == 1));
            // Without a list of its own, the city has the inherited one again.
            if (links(from).count() >= roads) {
                revision.remove(city, new Node.Key(MapSchema.LINKS, ""));
            }
        }
        unlist(from, to);
    }

    /** The end of which the declaration says more already, or else the first. */
    private String nearerEnd(String one, String other) {
        Comparator<String> said = Comparator.comparing(
                        (String city) -> revision.text().declares(address(city)))
                .thenComparing(city -> revision.text().statement(address(city)).isPresent());
        return said.compare(other, one) > 0 ? other : one;
    }

    private boolean leads(String from, String to) {
        return links(from).anyMatch(link -> MapSchema.target(link).isWord(to))
                || links(to).anyMatch(link -> link.isWord(from));
    }

    private Stream<Literal> links(String city) {
        return revision.merged(address(city)).stream().flatMap(found -> MapSchema.linksOf(found).stream());
    }

    private Address address(String city) {
        return MapAddresses.city(revision, city);
    }

    private static Node.Key link(String city) {
        return new Node.Key(MapSchema.LINK, city);
    }
}
