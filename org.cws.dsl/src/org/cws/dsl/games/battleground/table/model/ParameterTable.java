package org.cws.dsl.games.battleground.table.model;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.games.battleground.table.values.Arm;
import org.cws.dsl.games.battleground.table.values.FireRow;
import org.cws.dsl.games.battleground.table.values.Game;
import org.cws.dsl.games.battleground.table.values.Ground;
import org.cws.dsl.games.battleground.table.values.MeleeRow;
import org.cws.dsl.games.battleground.table.values.Mover;
import org.cws.dsl.games.battleground.table.values.Nation;
import org.cws.dsl.games.battleground.table.values.OddsForm;
import org.cws.dsl.games.battleground.table.values.Weapon;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.Sourced;

/**
 * All that a main.pdt holds. In a table with errors, whatever is missing has a stand-in that is not known.
 *
 * @param blocks the single values of the table itself and of each of {@link PdtSchema#BLOCKS}; see {@link #get}
 * @param nations each of the game's nations, in the order of the file
 * @param grounds the cells of every terrain and hexside, and of uphill
 * @param extraLines what follows the last known record
 */
public record ParameterTable(
        Map<Section, Values> blocks,
        Map<Nation, Values> nations,
        Map<Ground, Values> grounds,
        List<Weapon> weapons,
        List<Sourced<FireRow>> fireRows,
        List<Sourced<MeleeRow>> meleeRows,
        List<Sourced<String>> extraLines) {
    public static final String FILE_NAME = "main.pdt";
    public static final Charset CODE_PAGE = DecodedText.WINDOWS_1252;

    /** A value that the table has once, whichever block it stands in. */
    public <T> Sourced<T> get(Property<T> property) {
        return blockOf(property).get(property);
    }

    public <T> T value(Property<T> property) {
        return get(property).value();
    }

    /** Whether all of these values are known and within their ranges. */
    public boolean isSound(Property<?>... properties) {
        return Arrays.stream(properties).allMatch(property -> blockOf(property).isSound(property));
    }

    public Game game() {
        return value(PdtSchema.GAME);
    }

    public int version() {
        return value(PdtSchema.VERSION);
    }

    public Sourced<Integer> cost(Ground ground, Mover mover) {
        return grounds.get(ground).get(CostSchema.cost(mover));
    }

    public Sourced<Integer> allowance(Arm arm) {
        return get(UnitSchema.allowance(arm));
    }

    /** A number of men as the file counts it. */
    public int strengthPoints(Property<Integer> men) {
        return value(men) / value(UnitSchema.INCREMENT);
    }

    /** The table without the weapons' names and the odds that its layout keeps out of the file. */
    public ParameterTable asStored() {
        boolean names = value(LayoutSchema.NAMES);
        boolean odds = value(LayoutSchema.ODDS) != OddsForm.NONE;
        return new ParameterTable(
                blocks,
                nations,
                grounds,
                weapons.stream()
                        .map(weapon -> names
                                ? weapon
                                : new Weapon(
                                        weapon.letter(),
                                        weapon.label().map(label -> ""),
                                        weapon.flags(),
                                        weapon.effects()))
                        .toList(),
                fireRows,
                meleeRows.stream()
                        .map(row -> odds ? row : row.map(stated -> new MeleeRow(Optional.empty(), stated.results())))
                        .toList(),
                extraLines);
    }

    private Values blockOf(Property<?> property) {
        return blocks.get(PdtSchema.blockOf(property));
    }
}
