package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.Losses;
import org.cws.dsl.games.battleground.model.MeleeRow;
import org.cws.dsl.games.battleground.model.Odds;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.Series;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code 1:3  12/0 11/0}. */
public final class MeleeRowType extends ValueType<MeleeRow> implements Series {

    private static final int USUAL_ROLLS = 12;

    /** Whether the row begins with its odds. */
    private final boolean withOdds;

    MeleeRowType(boolean withOdds) {
        super(
                (withOdds ? "odds such as 3:2, then " : "") + "attacker's/defender's losses for each roll",
                typicalRow(withOdds));
        this.withOdds = withOdds;
    }

    public static Odds odds(int attacker, int defender, Span place) {
        Odds odds = BattlegroundFactory.eINSTANCE.createOdds();
        odds.setAttacker(attacker);
        odds.setDefender(defender);
        return Origins.place(odds, place);
    }

    public static Losses losses(int attacker, int defender, Span place) {
        Losses losses = BattlegroundFactory.eINSTANCE.createLosses();
        losses.setAttacker(attacker);
        losses.setDefender(defender);
        return Origins.place(losses, place);
    }

    @Override
    public MeleeRow read(Node statement) throws InvalidValue {
        MeleeRow row = BattlegroundFactory.eINSTANCE.createMeleeRow();
        for (Literal value : statement.values()) {
            int attacker = NumberReader.whole(value.part(0));
            int defender = NumberReader.whole(value.part(1));
            if (value.is(Literal.Kind.PAIR)) {
                row.setOdds(odds(attacker, defender, value.span()));
            } else {
                row.getResults().add(losses(attacker, defender, value.span()));
            }
        }
        return row;
    }

    @Override
    public List<Literal> write(MeleeRow row) {
        return Stream.concat(
                        Stream.ofNullable(row.getOdds())
                                .map(odds -> Literal.of(Literal.Kind.PAIR, odds.getAttacker(), odds.getDefender())),
                        row.getResults().stream()
                                .map(losses ->
                                        Literal.of(Literal.Kind.FRACTION, losses.getAttacker(), losses.getDefender())))
                .toList();
    }

    @Override
    public String axis() {
        return "roll";
    }

    @Override
    public Optional<String> heading(List<Literal> values) {
        return withOdds ? Optional.of(values.get(0).spelling()) : Optional.empty();
    }

    private static MeleeRow typicalRow(boolean withOdds) {
        MeleeRow row = BattlegroundFactory.eINSTANCE.createMeleeRow();
        row.setOdds(withOdds ? odds(1, 1, Span.NOWHERE) : null);
        for (int roll = 0; roll < USUAL_ROLLS; roll++) {
            row.getResults().add(losses(5 - roll / 3, 1 + roll / 3, Span.NOWHERE));
        }
        return row;
    }
}
