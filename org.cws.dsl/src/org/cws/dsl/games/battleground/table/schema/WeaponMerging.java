package org.cws.dsl.games.battleground.table.schema;

import com.google.common.collect.Comparators;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.battleground.table.values.Weapon;
import org.cws.dsl.games.battleground.table.values.Weapon.Effect;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Changes single ranges of a weapon, and warns where a variant's values leave a weapon without ranges that it inherits. */
final class WeaponMerging implements Merging {
    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        if (written.modifier() == Modifier.CHANGE) {
            return withEffects(
                    written.withModifier(Modifier.NONE), values -> withOtherRanges(values, effects(inherited)));
        }
        Map<Integer, Effect> kept = effects(inherited);
        Map<Integer, Effect> given = effects(written);
        List<String> lost = kept.keySet().stream()
                .filter(range -> !given.containsKey(range))
                .map(String::valueOf)
                .toList();
        if (given.isEmpty() || lost.isEmpty() || written.damaged() || isAnotherWeapon(inherited, written)) {
            return written;
        }
        Span values = written.child(CombatSchema.EFFECTS).orElseThrow().valueSpan();
        diagnostics.add(PdtCodes.DROPPED_RANGES
                .at(
                        values,
                        written.title() + " loses its inherited "
                                + (lost.size() == 1 ? "value at range " : "values at ranges ") + Wording.allOf(lost))
                .related(
                        inherited.child(CombatSchema.EFFECTS).orElseThrow().valueSpan(),
                        "the inherited values are here")
                .help("to keep the other ranges, write: change " + written.title()
                        + "; if they should go, write: replace " + written.title())
                .fix(PartialChanges.keepingTheRest(written, "ranges"))
                .fix(replacing(inherited, written)));
        return written;
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        return PartialChanges.requireInherited(written, merged, complete, diagnostics);
    }

    @Override
    public Optional<Node> abridge(Node inherited, Node written) {
        Map<Integer, Effect> before = effects(inherited);
        Map<Integer, Effect> after = effects(written);
        List<Effect> changed = after.values().stream()
                .filter(effect -> !effect.equals(before.get(effect.range().value())))
                .toList();
        if (changed.isEmpty()
                || 2 * changed.size() >= after.size()
                || !after.keySet().containsAll(before.keySet())) {
            return Optional.empty();
        }
        List<Literal> pairs = changed.stream().map(EffectsType::pair).toList();
        Node values = Node.of(CombatSchema.EFFECTS).withValues(pairs);
        return Optional.of(withEffects(written.withModifier(Modifier.CHANGE), all -> values));
    }

    private static Node withEffects(Node weapon, UnaryOperator<Node> change) {
        return weapon.withEachChild(child -> child.member() == CombatSchema.EFFECTS ? change.apply(child) : child);
    }

    /** Values that cannot be read, or whose ranges do not rise, are left as they are written, to be reported. */
    private static Node withOtherRanges(Node values, Map<Integer, Effect> inherited) {
        Sourced<List<Effect>> given = CombatSchema.EFFECTS.read(values, new Diagnostics());
        if (!given.known()
                || !Comparators.isInStrictOrder(given.value(), Comparator.comparing(effect -> effect.range()
                        .value()))) {
            return values;
        }
        Map<Integer, Effect> all = new TreeMap<>(inherited);
        given.value().forEach(effect -> all.put(effect.range().value(), effect));
        return values.withValues(CombatSchema.EFFECTS.type().write(List.copyOf(all.values())).stream()
                .map(value -> TableNumbers.writtenAt(values.valueSpan(), value))
                .toList());
    }

    /** A new label over a full list of values gives the letter to another weapon. */
    private static boolean isAnotherWeapon(Node inherited, Node written) {
        return written.label().isPresent()
                && !written.shownText().equals(inherited.shownText())
                && Weapon.coversEveryRange(List.copyOf(effects(written).values()));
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
        return new Fix(
                "Replace the inherited weapon",
                List.of(new TextEdit(heading, "replace " + heading.text() + label + flags)));
    }

    /** By range; none if they cannot be read. */
    private static Map<Integer, Effect> effects(Node weapon) {
        Map<Integer, Effect> byRange = new TreeMap<>();
        weapon.child(CombatSchema.EFFECTS)
                .filter(statement -> statement.modifier() != Modifier.REMOVE)
                .map(statement -> CombatSchema.EFFECTS.read(statement, new Diagnostics()))
                .filter(Sourced::known)
                .ifPresent(effects -> effects.value()
                        .forEach(effect -> byRange.put(effect.range().value(), effect)));
        return byRange;
    }
}
