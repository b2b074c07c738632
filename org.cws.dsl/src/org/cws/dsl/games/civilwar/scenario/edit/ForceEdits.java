package org.cws.dsl.games.civilwar.scenario.edit;

import java.util.List;
import org.cws.dsl.edit.Change;
import org.cws.dsl.edit.DeclarationEditor;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Changes one side's armies, fleet and capital. */
public record ForceEdits(Faction faction) {
    private static final Node.Key FLEET = new Node.Key(SideSchema.FLEET, "");
    private static final Node.Key CAPITAL = new Node.Key(SideSchema.CAPITAL, "");

    public Change addArmy(String commander, String city) {
        return revision -> {
            revision.restore(side(), army(commander));
            Address address = side().plus(army(commander));
            revision.set(address, SideSchema.ARMY_AT, place(city));
            revision.set(address, SideSchema.STRENGTH, SideSchema.STRENGTH.example());
            revision.set(address, SideSchema.SUPPLY, SideSchema.SUPPLY.example());
        };
    }

    public Change moveArmy(String commander, String city) {
        return setArmy(commander, SideSchema.ARMY_AT, place(city));
    }

    public <T> Change setArmy(String commander, Property<T> property, T value) {
        return revision -> revision.set(side().plus(army(commander)), property, value);
    }

    public Change relieve(String commander, String successor) {
        return revision -> revision.handOver(side(), army(commander), successor);
    }

    public Change removeArmy(String commander) {
        return revision -> revision.remove(side(), army(commander));
    }

    /** A fleet of one wooden ship. */
    public Change addFleet(String city) {
        return revision -> {
            revision.restore(side(), FLEET);
            moveFleet(city).make(revision);
            setShips(0, 1).make(revision);
        };
    }

    public Change moveFleet(String city) {
        return revision -> revision.set(side().plus(FLEET), SideSchema.FLEET_AT, place(city));
    }

    public Change setShips(int ironclads, int wooden) {
        return revision -> {
            Address fleet = side().plus(FLEET);
            revision.remove(fleet, new Node.Key(SideSchema.SHIPS, ""));
            revision.set(fleet, SideSchema.IRONCLAD, ironclads);
            revision.set(fleet, SideSchema.WOODEN, wooden);
        };
    }

    public Change removeFleet() {
        return revision -> revision.remove(side(), FLEET);
    }

    public Change setCapital(String city) {
        return revision -> {
            revision.set(side(), SideSchema.CAPITAL, place(city));
        };
    }

    public Change removeCapital() {
        return revision -> revision.remove(side(), CAPITAL);
    }

    /** Removes all that either side has at a city. */
    static void clear(DeclarationEditor revision, String city) {
        for (Faction faction : Faction.values()) {
            Address side = new ForceEdits(faction).side();
            for (Node held : revision.merged(side).map(Node::children).orElse(List.of())) {
                boolean there = held
                        .child(SideSchema.ARMY_AT)
                        .or(() -> held.child(SideSchema.FLEET_AT))
                        .orElse(held)
                        .values()
                        .stream()
                        .anyMatch(place -> place.isWord(city));
                if (there && held.member() != SideSchema.COMMANDERS) {
                    revision.remove(side, held.key());
                }
            }
        }
    }

    private Address side() {
        return Address.TOP.plus(new Node.Key(faction.section(), ""));
    }

    private static Node.Key army(String commander) {
        return new Node.Key(SideSchema.ARMY, commander);
    }

    private static List<Literal> place(String city) {
        return List.of(Literal.word(city));
    }
}
