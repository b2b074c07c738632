package org.cws.dsl.games.battleground.table.schema;

import java.util.EnumSet;
import java.util.List;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.GroundRow;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.TerrainRow;

/** The kinds of ground, each in the order of the file. */
public final class Grounds {
    public static final List<Ground> TERRAINS = List.copyOf(EnumSet.range(Ground.BLOCKED, Ground.FIELD));
    public static final List<Ground> HEXSIDES = List.copyOf(EnumSet.range(Ground.PATH, Ground.FORT));

    private Grounds() {}

    /** Whether it fills a hex, and so has a height. */
    public static boolean isTerrain(Ground ground) {
        return ground.compareTo(Ground.FIELD) <= 0;
    }

    /** Whether it is a hexside that units follow, rather than one that they cross. */
    public static boolean isRoute(Ground ground) {
        return ground.compareTo(Ground.PATH) >= 0 && ground.compareTo(Ground.RAILROAD) <= 0;
    }

    /** Whether units move along it, so that it has a pace. The other grounds are crossed on the way into a hex. */
    public static boolean isWay(Ground ground) {
        return isTerrain(ground) || isRoute(ground);
    }

    /** Adds a row for a ground to the right one of a table's two lists. */
    public static GroundRow addRow(ParameterTable table, Ground ground) {
        GroundRow row;
        if (isTerrain(ground)) {
            TerrainRow terrain = BattlegroundFactory.eINSTANCE.createTerrainRow();
            table.getTerrain().add(terrain);
            row = terrain;
        } else {
            row = BattlegroundFactory.eINSTANCE.createGroundRow();
            table.getHexsides().add(row);
        }
        row.setGround(ground);
        return row;
    }
}
