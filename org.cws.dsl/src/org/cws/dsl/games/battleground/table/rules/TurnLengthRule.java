package org.cws.dsl.games.battleground.table.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.ScaleSchema;
import org.cws.dsl.games.battleground.table.schema.TableNumbers;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.TurnChange;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Warns when a variant changes the length of a turn, and nothing that happens in one. */
public final class TurnLengthRule {
    private static final Set<Member> RATES = Stream.<List<? extends Member>>of(
                    UnitSchema.ALLOWANCES,
                    NationSchema.LEADER_LOSSES,
                    List.of(
                            TimeSchema.DAY_RECOVERY,
                            TimeSchema.NIGHT_RECOVERY,
                            NationSchema.AMMUNITION_BASE,
                            NationSchema.AMMUNITION_LOSS,
                            NationSchema.LEADER_BASE,
                            CostSchema.row(Ground.CLEAR),
                            CombatSchema.FIRE_TABLE,
                            CombatSchema.MELEE_TABLE))
            .flatMap(List::stream)
            .collect(Collectors.toSet());

    private final Map<String, String> rates = new HashMap<>();
    private boolean ratesChanged;

    private TurnLengthRule() {}

    /** The layers are a declaration's ancestors and then its own body, as written. */
    public static void check(List<Node> layers, Diagnostics diagnostics) {
        Stream.of(TimeSchema.DAY_TURN, TimeSchema.NIGHT_TURN)
                .flatMap(turn -> new TurnLengthRule().find(layers, turn).stream())
                .findFirst()
                .ifPresent(diagnostics::add);
    }

    private Optional<Diagnostic> find(List<Node> layers, Property<Integer> turn) {
        // The length that the rates were last made for, and the length now.
        Optional<Sourced<Integer>> fitted = Optional.empty();
        Optional<Sourced<Integer>> length = Optional.empty();
        boolean awaitingLength = false;
        int day = 0;
        Optional<Fix> fix = Optional.empty();
        for (Node layer : layers) {
            Optional<Sourced<Integer>> retimed = retimed(layer, turn, day, length);
            day = TableNumbers.soundIn(layer.block(TimeSchema.TURNS), TimeSchema.DAY_TURN)
                    .or(() -> TableNumbers.soundIn(layer, TimeSchema.RETIME))
                    .orElse(day);
            if (retimed.isPresent()) {
                fitted = retimed;
                length = retimed;
            }
            Optional<Sourced<Integer>> stated = layer.block(TimeSchema.TURNS)
                    .child(turn)
                    .map(statement -> turn.read(statement, new Diagnostics()))
                    .filter(turn::accepts);
            // Beside a new length, a scale is meant for it; elsewhere it is weather, unless it scales losses.
            ratesChanged = layer.children().stream()
                    .anyMatch(statement -> ScaleSchema.scalesResults(statement)
                            || stated.isPresent() && ScaleSchema.isScale(statement.member()));
            note(layer, "");
            if (stated.isPresent() && !stated.equals(length)) {
                boolean retimeWouldDo = turn == TimeSchema.DAY_TURN
                        && fitted.equals(length)
                        && layer.child(TimeSchema.RETIME).isEmpty();
                fix = retimeWouldDo
                        ? Optional.of(retiming(
                                layer.block(TimeSchema.TURNS), stated.get().value()))
                        : Optional.empty();
            }
            length = stated.isPresent() ? stated : length;
            // Rates that an abstract layer changes without naming a length may be meant for the length that a later one
            // names.
            boolean refitted = ratesChanged || layer.damaged() || awaitingLength && stated.isPresent();
            awaitingLength =
                    stated.isEmpty() && layer.modifier() == Modifier.ABSTRACT && (awaitingLength || ratesChanged);
            fitted = fitted.isEmpty() || refitted ? length : fitted;
        }
        return fitted.equals(length)
                ? Optional.empty()
                : Optional.of(warning(turn, fitted.orElseThrow(), length.orElseThrow(), fix));
    }

    /** The length that a layer's 'retime' fits the rates to. It fits the night's recovery to a night turn that the layer states. */
    private static Optional<Sourced<Integer>> retimed(
            Node layer, Property<Integer> turn, int day, Optional<Sourced<Integer>> length) {
        return TableNumbers.soundIn(layer, TimeSchema.RETIME)
                .filter(minutes -> day > 0)
                .flatMap(minutes -> length.map(old -> Sourced.of(
                        turn == TimeSchema.DAY_TURN
                                ? minutes
                                : TableNumbers.soundIn(layer.block(TimeSchema.TURNS), turn)
                                        .orElse(new TurnChange(day, minutes).nightTurn(old.value())),
                        layer.child(TimeSchema.RETIME).orElseThrow().valueSpan())));
    }

    /** A block that also holds a night turn or a comment stays. */
    private static Fix retiming(Node turns, int minutes) {
        String statement =
                TimeSchema.RETIME.keyword() + " " + TimeSchema.RETIME.type().show(minutes);
        Span whole = turns.places().whole();
        String title = "Keep the pace with: " + statement;
        if (turns.children().size() == 1
                && turns.modifier() == Modifier.NONE
                && !whole.text().matches("(?s).*[/@].*")) {
            return new Fix(title, whole, statement);
        }
        SourceText text = whole.source();
        String indent = text.indentAt(whole.start());
        boolean beginsLine = text.line(whole.line()).start() + indent.length() == whole.start();
        return new Fix(title, whole, statement + (beginsLine ? text.lineEnd() + indent : "  ") + whole.text());
    }

    private void note(Node block, String path) {
        for (Node child : ((Section) block.member())
                .merging()
                .expand(block, new Diagnostics())
                .children()) {
            String place = path + "/" + child.title();
            if (RATES.contains(child.member())) {
                StringBuilder spelling = new StringBuilder();
                child.forEach(part -> part.values()
                        .forEach(value -> spelling.append(value.spelling()).append(' ')));
                String before = rates.put(place, spelling.toString());
                ratesChanged |= before != null && !before.contentEquals(spelling);
            } else if (child.member() instanceof Section) {
                note(child, place);
            }
        }
    }

    private static Diagnostic warning(
            Property<Integer> turn, Sourced<Integer> before, Sourced<Integer> now, Optional<Fix> fix) {
        Diagnostic warning = PdtCodes.UNCHANGED_RATES
                .at(
                        now.origin(),
                        "by the clock, units will march, fight and recover "
                                + (now.value() < before.value() ? "faster" : "more slowly") + ", because the "
                                + turn.keyword() + " turn changes from " + before + " min to " + now + " min")
                .related(before.origin(), "the inherited length is here")
                .note("all that happens in a turn stays the same")
                .help("restate the allowances or costs, recovery, the chances, and the fire and melee tables");
        return fix.map(retime -> warning.help(
                                "to keep their pace, write: retime to " + now + " min; or restate the rates yourself")
                        .fix(retime))
                .orElse(warning);
    }
}
