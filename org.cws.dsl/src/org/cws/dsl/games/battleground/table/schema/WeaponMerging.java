package org.cws.dsl.games.battleground.table.schema;

import com.google.common.collect.Comparators;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.battleground.model.FireValue;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Changes single ranges of a weapon, and warns where a variant's values leave a weapon without ranges that it inherits. */
final class WeaponMerging extends PartialChanges {
    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        if (written.modifier() == Modifier.CHANGE) {
            return written.withModifier(Modifier.NONE)
                    .withEachChild(CombatSchema.FIRE_VALUES, values -> withOtherRanges(values, fireValues(inherited)));
        }
        Map<Integer, FireValue> kept = fireValues(inherited);
        Map<Integer, FireValue> given = fireValues(written);
        List<String> lost = kept.keySet().stream()
                .filter(range -> !given.containsKey(range))
                .map(String::valueOf)
                .toList();
        if (given.isEmpty() || lost.isEmpty() || written.damaged() || isAnotherWeapon(inherited, written)) {
            return written;
        }
        Span values = written.child(CombatSchema.FIRE_VALUES).orElseThrow().valueSpan();
        diagnostics.add(PdtCodes.DROPPED_RANGES
                .at(
                        values,
                        written.title() + " loses its inherited "
                                + (lost.size() == 1 ? "value at range " : "values at ranges ") + Wording.allOf(lost))
                .related(
                        inherited.child(CombatSchema.FIRE_VALUES).orElseThrow().valueSpan(),
                        "the inherited values are here")
                .help(choiceOf(written, "ranges"))
                .fix(keepingTheRest(written, "ranges"))
                .fix(replacing(inherited, written)));
        return written;
    }

    @Override
    public Optional<Node> abridge(Node inherited, Node written) {
        Map<Integer, FireValue> before = fireValues(inherited);
        Map<Integer, FireValue> after = fireValues(written);
        List<FireValue> changed = after.values().stream()
                .filter(fireValue -> !EcoreUtil.equals(fireValue, before.get(fireValue.getRange())))
                .toList();
        if (changed.isEmpty()
                || 2 * changed.size() >= after.size()
                || !after.keySet().containsAll(before.keySet())) {
            return Optional.empty();
        }
        List<Literal> pairs = changed.stream().map(FireValuesType::pair).toList();
        Node values = Node.of(CombatSchema.FIRE_VALUES).withValues(pairs);
        return Optional.of(
                written.withModifier(Modifier.CHANGE).withEachChild(CombatSchema.FIRE_VALUES, all -> values));
    }

    /** Values that cannot be read, or whose ranges do not rise, are left as they are written, to be reported. */
    private static Node withOtherRanges(Node values, Map<Integer, FireValue> inherited) {
        Sourced<List<FireValue>> given = CombatSchema.FIRE_VALUES.read(values, new Diagnostics());
        if (!given.known() || !Comparators.isInStrictOrder(given.value(), Comparator.comparing(FireValue::getRange))) {
            return values;
        }
        Map<Integer, FireValue> all = new TreeMap<>(inherited);
        given.value().forEach(fireValue -> all.put(fireValue.getRange(), fireValue));
        return values.withValues(CombatSchema.FIRE_VALUES.type().write(List.copyOf(all.values())).stream()
                .map(value -> value.at(values.valueSpan()))
                .toList());
    }

    /** A new label over a full list of values gives the letter to another weapon. */
    private static boolean isAnotherWeapon(Node inherited, Node written) {
        return written.label().isPresent()
                && !written.shownText().equals(inherited.shownText())
                && FireValuesType.coverEveryRange(
                        List.copyOf(fireValues(written).values()));
    }

    /** 'replace' discards the inherited label and flags too, so the fix restates them. */
    private static Fix replacing(Node inherited, Node written) {
        String label = inherited
                .label()
                .filter(unused -> written.label().isEmpty())
                .map(text -> " " + text.spelling())
                .orElse("");
        String flags = inherited
                .child(CombatSchema.FLAGS)
                .filter(unused -> written.child(CombatSchema.FLAGS).isEmpty())
                .map(statement -> " flags " + statement.valueSpan().text())
                .orElse("");
        Span heading = written.places()
                .keyword()
                .through(written.label().map(Literal::span).orElse(written.head()));
        return new Fix("Replace the inherited weapon", heading, "replace " + heading.text() + label + flags);
    }

    /** By range; none if they cannot be read. */
    private static Map<Integer, FireValue> fireValues(Node weapon) {
        Map<Integer, FireValue> byRange = new TreeMap<>();
        CombatSchema.FIRE_VALUES
                .readIn(weapon, new Diagnostics())
                .filter(Sourced::known)
                .ifPresent(fireValues ->
                        fireValues.value().forEach(fireValue -> byRange.put(fireValue.getRange(), fireValue)));
        return byRange;
    }
}
