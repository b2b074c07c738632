package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Lays rows over one side. As many rows as a roster has are the whole roster, and then its armies are all listed too. */
final class SideRows {
    private final NamedElements commanders;
    private final NamedElements armies;
    private final CityRows cities;
    private final List<Node> settings = new ArrayList<>();
    private final Set<String> disbanded = new HashSet<>();
    private Optional<ListRow> ownRow = Optional.empty();
    private boolean listsAllArmies;

    SideRows(Node base, CityRows cities) {
        this.commanders = new NamedElements(
                SideSchema.COMMANDER, base.block(SideSchema.COMMANDERS).children());
        this.armies = new NamedElements(SideSchema.ARMY, base.children(SideSchema.ARMY));
        this.cities = cities;
    }

    boolean knows(String commander) {
        return commanders.find(commander).isPresent();
    }

    void readCommander(ListRow row) {
        commanders.claimLabelled(row).ifPresent(commander -> {
            if (!row.has(SheetColumn.RATING)
                    && commander.child(SideSchema.RATING).isEmpty()) {
                row.diagnostics()
                        .add(LanguageCodes.MISSING_PROPERTY
                                .at(row.place(SheetColumn.RATING), "the new " + commander.title() + " has no rating")
                                .pointer("usual: 1 to 10, in the column 'rating'"));
            }
            commanders.put(row.change(commander, List.of(row.number(SideSchema.RATING, SheetColumn.RATING))));
        });
    }

    /** Follows the last row of commanders. */
    void closeRoster(boolean armiesListed) {
        if (commanders.rows().size() >= SideSchema.ROSTER_SIZE) {
            commanders.keepInOrder(commanders.rows().keySet());
            listsAllArmies = armiesListed;
        }
    }

    /** An army of no men is disbanded. */
    void readArmy(ListRow row) {
        Optional<Integer> men = row.number(SheetColumn.MEN);
        int step = SideSchema.MEN.step();
        if (men.filter(count -> count % step != 0).isPresent()) {
            row.refuse(SheetColumn.MEN, SideSchema.MEN.describe());
        }
        row.text(SheetColumn.NAME)
                .flatMap(text -> armies.claim(row, commanders.find(text).orElse(text)))
                .ifPresent(army -> {
                    armies.put(row.change(
                            army,
                            List.of(
                                    place(row, SideSchema.ARMY_AT, SheetColumn.AT),
                                    men.map(count -> row.statement(SideSchema.STRENGTH, count / step, SheetColumn.MEN)),
                                    row.number(SideSchema.EXPERIENCE, SheetColumn.EXPERIENCE),
                                    row.number(SideSchema.SUPPLY, SheetColumn.SUPPLY))));
                    if (men.equals(Optional.of(0))) {
                        disbanded.add(army.nameText());
                    }
                });
    }

    void readSide(ListRow row) {
        ownRow.ifPresent(first -> row.diagnostics()
                .add(LanguageCodes.REPEATED_NAME
                        .at(row.place(SheetColumn.SIDE), "this side has two rows")
                        .related(first.place(SheetColumn.SIDE), "the first is here")));
        ownRow = Optional.of(row);
        place(row, SideSchema.CAPITAL, SheetColumn.CAPITAL).ifPresent(settings::add);
        row.number(SideSchema.CASH, SheetColumn.CASH).ifPresent(settings::add);
        place(row, SideSchema.FLEET_AT, SheetColumn.FLEET)
                .ifPresent(at ->
                        settings.add(Node.of(SideSchema.FLEET, List.of(at)).withPlaces(at.places())));
    }

    private Optional<Node> place(ListRow row, Property<List<Literal>> property, SheetColumn column) {
        return row.text(column).map(text -> row.statement(property, List.of(cities.place(row, column, text)), column));
    }

    /** What the rows say of it; nothing if they say nothing. */
    Optional<Node> block(Section section, boolean inherits) {
        List<Node> statements = new ArrayList<>(settings);
        if (!commanders.rows().isEmpty()) {
            statements.add(Node.of(SideSchema.COMMANDERS, commanders.statements()));
        }
        if (listsAllArmies) {
            armies.keepInOrder(armies.rows().keySet());
        }
        disbanded.forEach(armies::remove);
        if (listsAllArmies || !armies.rows().isEmpty()) {
            if (inherits) {
                statements.add(Node.of(SideSchema.ALL_ARMIES).withModifier(Modifier.REMOVE));
            }
            statements.addAll(armies.statements());
        }
        Node block = Node.of(section, section.inOrder(statements));
        return ownRow.flatMap(ListRow::label).map(block::withLabel).or(() -> Optional.of(block)
                .filter(any -> !statements.isEmpty()));
    }
}
