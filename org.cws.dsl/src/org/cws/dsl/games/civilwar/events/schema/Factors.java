package org.cws.dsl.games.civilwar.events.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Factor;
import org.cws.dsl.games.civilwar.model.FactorKind;

/** Makes the factors of a turn's chance, and spells them for the file. */
public final class Factors {
    private Factors() {}

    public static Factor of(FactorKind kind, BigDecimal number) {
        Factor factor = CivilWarFactory.eINSTANCE.createFactor();
        factor.setKind(kind);
        factor.setNumber(number);
        return factor;
    }

    /** A product as the file holds it. */
    public static String stored(List<Factor> factors) {
        return factors.stream().map(Factors::stored).collect(Collectors.joining(" x "));
    }

    private static String stored(Factor factor) {
        return switch (factor.getKind()) {
            case NUMBER -> FileNumbers.spell(factor.getNumber());
            case WEIGHT -> "weight";
            case YEAR -> less("year", factor.getNumber());
            case BALANCE -> less("difficulty", factor.getNumber());
        };
    }

    private static String less(String variable, BigDecimal number) {
        return number.signum() == 0 ? variable : "(" + variable + " - " + FileNumbers.spell(number) + ")";
    }
}
