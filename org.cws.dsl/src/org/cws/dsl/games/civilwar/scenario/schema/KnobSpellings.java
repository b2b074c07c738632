package org.cws.dsl.games.civilwar.scenario.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/**
 * Makes all spellings of a knob one, as the game ignores letter case. So {@code knob cost_fort 350} also goes on working
 * once the table has learnt that knob.
 */
final class KnobSpellings implements Merging {
    @Override
    public Node expand(Node written, Diagnostics diagnostics) {
        return written.withEachChild(TuningSchema.OTHER_KNOB, statement -> respelt(statement, diagnostics));
    }

    private static Node respelt(Node statement, Diagnostics diagnostics) {
        String name = statement.nameText().toLowerCase(Locale.ROOT);
        return Knobs.find(name)
                .flatMap(knob -> listed(knob, statement, diagnostics))
                .orElseGet(() -> statement
                        .name()
                        .map(written -> statement.withName(
                                Literal.of(written.kind(), name).at(written.span())))
                        .orElse(statement));
    }

    private static Optional<Node> listed(Knob knob, Node statement, Diagnostics diagnostics) {
        if (statement.isRemoval()) {
            return Optional.of(
                    Node.of(knob.property()).withModifier(Modifier.REMOVE).withPlaces(statement.places()));
        }
        return TuningSchema.VALUE
                .readIn(statement, diagnostics)
                .filter(Sourced::known)
                .map(value -> plainly(knob, value, statement, diagnostics));
    }

    private static Node plainly(Knob knob, Sourced<BigDecimal> value, Node statement, Diagnostics diagnostics) {
        Span whole = statement.places().keyword().through(value.origin());
        Literal shown = knob.property().type().write(value.value()).get(0);
        String plain = knob.name() + " " + shown.spelling();
        diagnostics.add(TuningCodes.LISTED_KNOB
                .at(whole, knob.name() + " is a known setting, and needs no 'knob' before it")
                .rewriteAs(plain));
        return Node.of(knob.property()).withPlaces(statement.places()).withValues(List.of(shown.at(value.origin())));
    }
}
