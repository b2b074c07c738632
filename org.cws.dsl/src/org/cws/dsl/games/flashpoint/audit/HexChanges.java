package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.text.Wording;

/**
 * The hexes that differ from those of another terrain set or bitmap.
 *
 * @param against the name of that other one
 * @param hexes in the order of their ids
 */
public record HexChanges(String against, List<Changed> hexes) {
    /** One of the things that a hex has, such as "cover" or "side to 102", in the other map and in this one. */
    public record Aspect(String name, String before, String after) {}

    /** A hex by its id, with what differs. One that only one of the maps has differs in the aspect "hex". */
    public record Changed(int id, List<Aspect> aspects) {
        String inWords() {
            return aspects.stream()
                    .map(aspect -> aspect.name + " " + aspect.before + " -> " + aspect.after)
                    .collect(Collectors.joining("; "));
        }
    }

    static final String CAUTION = "Visibility, cover, mobility and height are estimates.";

    private static final String NONE = "none";

    public static HexChanges between(String against, HexMap before, HexMap after) {
        List<Changed> hexes = new ArrayList<>();
        for (int column = 0;
                column < Math.max(before.grid().columns(), after.grid().columns());
                column++) {
            for (int row = 0; row < Math.max(before.grid().rows(), after.grid().rows()); row++) {
                int was = before.grid().hex(column, row);
                int now = after.grid().hex(column, row);
                if (was != HexGrid.NONE && now != HexGrid.NONE) {
                    hexes.add(new Changed(after.grid().id(now), aspects(before, was, after, now)));
                } else if (now != HexGrid.NONE) {
                    hexes.add(new Changed(after.grid().id(now), List.of(new Aspect("hex", NONE, "present"))));
                } else if (was != HexGrid.NONE) {
                    hexes.add(new Changed(before.grid().id(was), List.of(new Aspect("hex", "present", NONE))));
                }
            }
        }
        hexes.removeIf(hex -> hex.aspects.isEmpty());
        return new HexChanges(against, hexes);
    }

    /** Values count as they are shown, so that a few blended pixels make no change. */
    private static List<Aspect> aspects(HexMap before, int was, HexMap after, int now) {
        Map<String, Function<ScannedHex, String>> values = new LinkedHashMap<>();
        values.put("level", ScannedHex::levelInWords);
        values.put(
                "altitude", hex -> hex.altitude().isPresent() ? hex.altitude().getAsInt() + " m" : NONE);
        values.put("ground", hex -> hex.mainGround().map(ScanRow::name).orElse(NONE));
        for (Estimate estimate : Estimate.values()) {
            values.put(estimate.word(), hex -> estimate.shown(hex.estimate(estimate)));
        }
        List<Aspect> aspects = new ArrayList<>();
        values.forEach((name, value) ->
                aspects.add(new Aspect(name, value.apply(before.hex(was)), value.apply(after.hex(now)))));
        for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
            Optional<ScannedSide> earlier = before.side(was, direction);
            Optional<ScannedSide> later = after.side(now, direction);
            if (earlier.isPresent() && later.isPresent()) {
                aspects.add(new Aspect(
                        "side to " + after.grid().id(after.grid().neighbour(now, direction)),
                        shown(earlier.get()),
                        shown(later.get())));
            }
        }
        aspects.removeIf(aspect -> aspect.before.equals(aspect.after));
        return aspects;
    }

    private static String shown(ScannedSide side) {
        return side.isPlain() ? "plain" : side.inWords();
    }

    String summary() {
        return "Against " + against + ", "
                + (hexes.isEmpty() ? "no hex changes." : Wording.count(hexes.size(), "hex changes.", "hexes change."));
    }
}
