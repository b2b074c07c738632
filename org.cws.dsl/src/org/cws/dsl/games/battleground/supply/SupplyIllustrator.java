package org.cws.dsl.games.battleground.supply;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The panels of a corps' ammunition. */
public final class SupplyIllustrator implements Illustrator<Supply> {
    @Override
    public List<Panel> panels(Supply supply, Context context) {
        boolean sound = context.problems().stream().noneMatch(Diagnostic::isFirmError);
        List<Integer> wagons = sound ? supply.wagons() : List.of();
        double fullest = Stream.concat(supply.divisions().stream().map(Supply.Division::points), wagons.stream())
                .reduce(1, Math::max);
        Span origin = supply.values().get(SupplySchema.WAGONS).origin();

        PictureBuilder divisions = new PictureBuilder(Picture.NARROW);
        for (Supply.Division division : supply.divisions()) {
            divisions.bar(
                    division.name().value(),
                    Wording.count(division.battalions(), "battalion"),
                    points(division.points()),
                    division.points() / fullest,
                    Colour.BLUE,
                    division.name().origin());
        }
        PictureBuilder corps = new PictureBuilder(Picture.NARROW);
        for (int i = 0; i < wagons.size(); i++) {
            corps.bar("Wagon " + (i + 1), "", points(wagons.get(i)), wagons.get(i) / fullest, Colour.RED, origin);
        }
        Span label = supply.label().origin();
        PictureBuilder totals = new PictureBuilder(Picture.NARROW);
        totals.fact("With the divisions", points(supply.divisionPoints()), label);
        totals.fact("With the corps", points(supply.corpsPoints()), origin);
        totals.fact("In all", points(supply.divisionPoints() + supply.corpsPoints()), label);
        return List.of(
                new Panel(
                        "Totals",
                        totals.picture(),
                        "The infantry ammunition of " + supply.label().value()
                                + ", for the wagons of an order of battle."),
                new Panel("Divisions' wagons", divisions.picture(), "A point for two battalions, rounded up."),
                new Panel(
                        "Corps' wagons",
                        corps.picture(),
                        "Half of the divisions' points, rounded down and shared evenly. Unless their number is "
                                + "stated, there are the fewest wagons that carry at most " + Supply.WAGON_LOAD
                                + " points each."));
    }

    private static String points(int count) {
        return Wording.count(count, "point");
    }
}
