package org.cws.dsl.games.flashpoint.terrain.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.compiler.NearNames;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.tree.Node;

/** Lets a ramp take the place of all inherited levels. The catch-all stays, and so do the levels written beside it. */
final class RampMerging implements Merging {
    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        boolean keepsLevels = written.children(TerrainSchema.RAMP).stream().allMatch(Node::isRemoval);
        return keepsLevels
                ? NearNames.byLabel(TerrainCodes.MISSED_ROW).layOver(inherited, written, diagnostics)
                : written;
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Map<Node.Key, Integer> places = new HashMap<>();
        written.children().stream()
                .filter(child -> !child.isRemoval())
                .forEach(child -> places.put(child.key(), places.size()));
        if (!places.containsKey(new Node.Key(TerrainSchema.RAMP, ""))) {
            return merged;
        }
        List<Node> kept = new ArrayList<>(merged.children());
        kept.removeIf(child -> child.member() == RowSchema.LEVEL && !places.containsKey(child.key()));
        if (written.children().stream()
                .noneMatch(child -> CommonSchema.placementOf(child).isPresent())) {
            kept.sort(Comparator.comparing(child -> places.getOrDefault(child.key(), -1)));
        }
        return merged.withChildren(kept);
    }
}
