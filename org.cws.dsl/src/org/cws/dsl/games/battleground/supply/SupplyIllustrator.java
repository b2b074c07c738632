package org.cws.dsl.games.battleground.supply;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Division;
import org.cws.dsl.games.battleground.model.Supply;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The panels of a corps' ammunition. */
public final class SupplyIllustrator implements Illustrator<Supply> {
    @Override
    public List<Panel> panels(Supply supply, Context context) {
        boolean sound = context.problems().stream().noneMatch(Diagnostic::isFirmError);
        List<Integer> wagons = sound ? CorpsWagons.loads(supply) : List.of();
        double fullest = Stream.concat(supply.getDivisions().stream().map(Division::getPoints), wagons.stream())
                .reduce(1, Math::max);
        Span origin = Origins.of(supply, Literals.SUPPLY__WAGONS);

        PictureBuilder divisions = new PictureBuilder(Picture.NARROW);
        for (Division division : supply.getDivisions()) {
            divisions.bar(
                    division.getName(),
                    Wording.count(division.getBattalions(), "battalion"),
                    points(division.getPoints()),
                    division.getPoints() / fullest,
                    Colour.BLUE,
                    Origins.of(division));
        }
        PictureBuilder corps = new PictureBuilder(Picture.NARROW);
        for (int i = 0; i < wagons.size(); i++) {
            corps.bar("Wagon " + (i + 1), "", points(wagons.get(i)), wagons.get(i) / fullest, Colour.RED, origin);
        }
        Span label = Origins.of(supply, Literals.SUPPLY__TITLE);
        PictureBuilder totals = new PictureBuilder(Picture.NARROW);
        totals.fact("With the divisions", points(supply.getDivisionPoints()), label);
        totals.fact("With the corps", points(supply.getCorpsPoints()), origin);
        totals.fact("In all", points(supply.getDivisionPoints() + supply.getCorpsPoints()), label);
        return List.of(
                new Panel(
                        "Totals",
                        totals.picture(),
                        "The infantry ammunition of " + supply.getTitle() + ", for the wagons of an order of battle."),
                new Panel("Divisions' wagons", divisions.picture(), "A point for two battalions, rounded up."),
                new Panel(
                        "Corps' wagons",
                        corps.picture(),
                        "Half of the divisions' points, rounded down and shared evenly. Unless their number is "
                                + "stated, there are the fewest wagons that carry at most " + CorpsWagons.FULL_LOAD
                                + " points each."));
    }

    private static String points(int count) {
        return Wording.count(count, "point");
    }
}
