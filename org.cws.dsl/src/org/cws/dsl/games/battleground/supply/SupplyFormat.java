package org.cws.dsl.games.battleground.supply;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.CompilationUnit;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Division;
import org.cws.dsl.games.battleground.model.Supply;
import org.cws.dsl.io.Csv;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** The ammunition scale of a corps, as a small sheet from which to fill in an order of battle. */
public final class SupplyFormat extends GameFormat<Supply> {
    private static final String FILE_NAME = "supply.csv";

    public SupplyFormat() {
        super(SupplySchema.SUPPLY, Supply.class, SupplyCodes.ALL);
    }

    @Override
    public Optional<Supply> compile(CompilationUnit unit, Diagnostics diagnostics) {
        Node complete = unit.complete();
        Supply supply = ModelBinding.resolve(complete, BattlegroundFactory.eINSTANCE.createSupply(), diagnostics);
        Origins.set(supply, Literals.SUPPLY__TITLE, complete.shownText());
        for (Node block : complete.children(SupplySchema.DIVISION)) {
            Division division =
                    ModelBinding.resolve(block, BattlegroundFactory.eINSTANCE.createDivision(), diagnostics);
            division.setName(block.nameText());
            supply.getDivisions().add(division);
        }
        validate(supply, diagnostics);
        return Optional.of(supply);
    }

    @Override
    public void validate(Supply supply, Diagnostics diagnostics) {
        ModelBinding.validate(SupplySchema.SUPPLY, supply, diagnostics);
        List<Division> divisions = supply.getDivisions();
        divisions.forEach(division -> ModelBinding.validate(SupplySchema.DIVISION, division, diagnostics));
        if (divisions.size() > TableLimits.DIVISIONS) {
            diagnostics.add(LanguageCodes.TOO_LARGE.at(
                    divisions.get(TableLimits.DIVISIONS),
                    "the corps has " + divisions.size() + " divisions, more than the limit of "
                            + TableLimits.DIVISIONS));
        }

        if (!diagnostics.hasFirmErrors()
                && supply.isSetWagons()
                && Origins.isKnown(supply, Literals.SUPPLY__WAGONS)
                && supply.getWagons() > supply.getCorpsPoints()) {
            diagnostics.add(SupplyCodes.EMPTY_WAGON.at(
                    supply,
                    Literals.SUPPLY__WAGONS,
                    "the corps has only " + Wording.count(supply.getCorpsPoints(), "point") + " for "
                            + Wording.count(supply.getWagons(), "wagon") + ", so some carry nothing"));
        }
    }

    @Override
    public List<OutputFile> generate(Supply supply) {
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of("Kind", "Name", "Battalions", "Points"));
        supply.getDivisions()
                .forEach(division -> rows.add(
                        List.of("division", division.getName(), division.getBattalions(), division.getPoints())));
        rows.add(List.of("corps", supply.getTitle(), "", supply.getCorpsPoints()));
        List<Integer> wagons = CorpsWagons.loads(supply);
        for (int i = 0; i < wagons.size(); i++) {
            rows.add(List.of("corps wagon", "Wagon " + (i + 1), "", wagons.get(i)));
        }
        return List.of(Csv.file(FILE_NAME, rows));
    }

    @Override
    public Node print(Supply supply, String name) {
        Stream<Node> divisions = supply.getDivisions().stream()
                .map(division ->
                        ModelBinding.block(SupplySchema.DIVISION, division).withName(Literal.text(division.getName())));
        return Node.element(
                SupplySchema.SUPPLY,
                name,
                supply.getTitle(),
                Stream.concat(divisions, ModelBinding.statements(SupplySchema.SUPPLY, supply).stream())
                        .toList());
    }

    @Override
    public Illustrator<Supply> illustrator() {
        return new SupplyIllustrator();
    }
}
