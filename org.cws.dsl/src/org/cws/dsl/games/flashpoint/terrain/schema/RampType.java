package org.cws.dsl.games.flashpoint.terrain.schema;

import java.util.List;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.flashpoint.MapLimits;
import org.cws.dsl.games.flashpoint.terrain.table.Ramp;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code 24 levels gray 83..180}. */
final class RampType extends ValueType<Ramp> {

    private static final String UNIT = "levels";
    private static final NumberRange LENGTH = new NumberRange(
            LanguageCodes.OUT_OF_RANGE, 1, MapLimits.RAMP_LEVELS, "the game's map guide offers no more");

    RampType() {
        super("1 to " + MapLimits.RAMP_LEVELS + " levels, the word gray, and a range of grays", new Ramp(24, 83, 180));
        countIn(UNIT);
        separateBy(" gray ");
    }

    @Override
    public Ramp read(Node statement) throws InvalidValue {
        Literal count = NumberReader.inUnit(statement, statement.values().get(0), UNIT);
        int levels = NumberReader.whole(count);
        if (!LENGTH.admits(levels)) {
            throw new InvalidValue(LENGTH.exceededBy(
                    "a ramp of", Sourced.of(levels, count.span()), number -> Wording.count(number, "level")));
        }
        int[] grays = ColourType.limits("gray", statement.values().get(1));
        Ramp ramp = new Ramp(levels, grays[0], grays[1]);
        if (levels > ramp.grays()) {
            throw new InvalidValue(TerrainCodes.TOO_FEW_GRAYS
                    .at(
                            statement.valueSpan(),
                            "the ramp has " + levels + " levels, but only " + Wording.count(ramp.grays(), "gray")
                                    + ", so some levels would scan alike")
                    .note("the scanner tells levels apart by their colour alone")
                    .help("widen the range of grays, or take fewer levels"));
        }
        return ramp;
    }

    @Override
    public List<Literal> write(Ramp ramp) {
        return List.of(
                Literal.quantity(Integer.toString(ramp.levels()), UNIT),
                Literal.of(Literal.Kind.RANGE, ramp.darkest(), ramp.lightest()));
    }
}
