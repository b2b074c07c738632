package org.cws.dsl.games.battleground.supply;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.supply.Supply.Division;
import org.cws.dsl.io.Csv;
import org.cws.dsl.io.Limits;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Values;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** The ammunition scale of a corps, as a small sheet from which to fill in an order of battle. */
public final class SupplyFormat implements GameFormat<Supply> {
    private static final String FILE_NAME = "supply.csv";

    @Override
    public Section schema() {
        return SupplySchema.SUPPLY;
    }

    @Override
    public Class<Supply> definitionClass() {
        return Supply.class;
    }

    @Override
    public Catalog codes() {
        return SupplyCodes.ALL;
    }

    @Override
    public Optional<Supply> compile(CompilationUnit unit, Diagnostics diagnostics) {
        Node complete = unit.complete();
        List<Division> divisions = complete.children(SupplySchema.DIVISION).stream()
                .map(division -> new Division(division.shownText(), Values.read(division, diagnostics)))
                .toList();
        Supply supply = new Supply(complete.shownText(), divisions, Values.read(complete, diagnostics));
        validate(supply, diagnostics);
        return Optional.of(supply);
    }

    @Override
    public void validate(Supply supply, Diagnostics diagnostics) {
        supply.values().check(diagnostics);
        List<Division> divisions = supply.divisions();
        divisions.forEach(division -> division.values().check(diagnostics));
        if (divisions.size() > Limits.DIVISIONS) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    divisions.get(Limits.DIVISIONS).name().origin(),
                    "the corps has " + divisions.size() + " divisions, more than the limit of " + Limits.DIVISIONS));
        }
        Sourced<Integer> wagons = supply.values().get(SupplySchema.WAGONS);
        if (!diagnostics.hasFirmErrors() && wagons.is(count -> count > supply.corpsPoints())) {
            diagnostics.add(SupplyCodes.EMPTY_WAGON.at(
                    wagons.origin(),
                    "the corps has only " + Wording.count(supply.corpsPoints(), "point") + " for "
                            + Wording.count(wagons.value(), "wagon")));
        }
    }

    @Override
    public List<OutputFile> generate(Supply supply) {
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of("Kind", "Name", "Battalions", "Points"));
        supply.divisions()
                .forEach(division -> rows.add(
                        List.of("division", division.name().value(), division.battalions(), division.points())));
        rows.add(List.of("corps", supply.label().value(), "", supply.corpsPoints()));
        List<Integer> wagons = supply.wagons();
        for (int i = 0; i < wagons.size(); i++) {
            rows.add(List.of("corps wagon", "Wagon " + (i + 1), "", wagons.get(i)));
        }
        return List.of(Csv.file(FILE_NAME, rows));
    }

    @Override
    public Node print(Supply supply, String name) {
        Stream<Node> divisions = supply.divisions().stream().map(division -> division.values()
                .describe()
                .withName(Literal.text(division.name().value())));
        return Node.element(
                SupplySchema.SUPPLY,
                name,
                supply.label().value(),
                Stream.concat(divisions, supply.values().statements().stream()).toList());
    }

    @Override
    public Illustrator<Supply> illustrator() {
        return new SupplyIllustrator();
    }

    @Override
    public Optional<InstallRules<Supply>> installRules() {
        return Optional.empty();
    }
}
