package org.cws.dsl.formats.pdt.schema;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.formats.pdt.values.Weapon;
import org.cws.dsl.formats.pdt.values.Weapon.Effect;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Warns where a variant's values leave a weapon without ranges that it inherits. */
final class WeaponMerging implements Merging {
    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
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
        kept.putAll(given);
        diagnostics.add(PdtCodes.DROPPED_RANGES
                .at(
                        values,
                        written.title() + " loses its inherited "
                                + (lost.size() == 1 ? "value at range " : "values at ranges ") + Wording.allOf(lost))
                .related(
                        inherited.child(CombatSchema.EFFECTS).orElseThrow().valueSpan(),
                        "the inherited values are here")
                .note("a weapon's values are not merged range by range")
                .help("restate the other ranges too or, if they should go, write: replace " + written.title())
                .fix(new Fix(
                        "Restate the other ranges",
                        List.of(new TextEdit(values, CombatSchema.EFFECTS.type().show(List.copyOf(kept.values()))))))
                .fix(replacing(inherited, written)));
        return written;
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
