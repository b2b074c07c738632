package org.cws.dsl.games.civilwar.scenario.preview;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.scenario.edit.CityEdits;
import org.cws.dsl.games.civilwar.scenario.map.Geography;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.PositionType;

/** Moves several cities by one of them. They keep their distances, so all stop when the first reaches the map's edge. */
record CityGroupHandle(DrawnCity held, CityGroup group) implements Handle {
    @Override
    public Point at() {
        return held.at();
    }

    @Override
    public String hint() {
        return "Drag to move " + group.title() + ".";
    }

    @Override
    public Drop dropAt(Point point, Point mouse) {
        Projection projection = group.map().projection();
        Position wanted = projection.toGame(point);
        int right = shift(Position::getX, wanted, Geography.LEFT, Geography.MAP_RIGHT);
        int down = shift(Position::getY, wanted, Geography.TOP, Geography.MAP_BOTTOM);
        Function<DrawnCity, Position> moved = town -> PositionType.of(
                town.city().getAt().getX() + right, town.city().getAt().getY() + down);
        List<Shape> ghost = new ArrayList<>();
        for (DrawnCity town : group.towns()) {
            ghost.addAll(CityHandle.ghost(town, projection.toPicture(moved.apply(town))));
        }
        ghost.addAll(DragCaption.above(
                projection.toPicture(moved.apply(held)), "Move " + group.title() + " by " + right + ", " + down));
        return new Drop(
                ghost, Optional.of(group.each(town -> CityEdits.set(town.name(), MapSchema.AT, moved.apply(town)))));
    }

    private int shift(ToIntFunction<Position> axis, Position wanted, int least, int most) {
        IntSummaryStatistics extent = group.towns().stream()
                .map(town -> town.city().getAt())
                .mapToInt(axis)
                .summaryStatistics();
        return Ints.constrainToRange(
                axis.applyAsInt(wanted) - axis.applyAsInt(held.city().getAt()),
                Math.min(0, least - extent.getMin()),
                Math.max(0, most - extent.getMax()));
    }
}
