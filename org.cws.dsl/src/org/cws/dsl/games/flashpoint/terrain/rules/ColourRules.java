package org.cws.dsl.games.flashpoint.terrain.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.flashpoint.MapLimits;
import org.cws.dsl.games.flashpoint.model.FlashpointPackage.Literals;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.RangeIndex;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainCodes;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Guarantees that the scanner can tell the rows of a type apart, and bare ground from what covers it. */
public final class ColourRules {
    private static final int STANDARD_LEVELS = 15;
    /** After so many tries, further clashes get no proposal, so that a crowded set is still checked quickly. */
    private static final int MOST_PROBES = 500_000;

    private record Clash(Row row, Row other) {}

    private final TerrainSet terrain;
    private final Diagnostics diagnostics;
    private FreeColours free;

    public ColourRules(TerrainSet terrain, Diagnostics diagnostics) {
        this.terrain = terrain;
        this.diagnostics = diagnostics;
    }

    public void check() {
        boolean sound = true;
        for (Row row : terrain.getRows()) {
            sound &= !Rows.hasColour(row) || checkSound(row);
        }
        if (sound) {
            checkClashes();
        }
    }

    /** Resolvers and readers have reported a bad colour already, so this finds only one that was set in Java. */
    private boolean checkSound(Row row) {
        ColourRange range = Rows.range(row);
        Row owner = row.getOwner();
        if (!ColourRange.ALL.contains(range.low()) || !ColourRange.ALL.contains(range.high())) {
            reportColour(
                    LanguageCodes.OUT_OF_RANGE,
                    row,
                    "matches " + range + ", but red, green and blue run from 0 to 255");
        } else if (!range.contains(Rows.paint(row))) {
            reportColour(
                    TerrainCodes.PAINT_NOT_MATCHED, row, "is painted " + Rows.paint(row) + ", which it does not match");
        } else if (owner != null && Rows.hasColour(owner) && !range.equals(Rows.range(owner))) {
            reportColour(TerrainCodes.PAINT_NOT_MATCHED, row, "must match the same colours as " + Rows.title(owner));
        } else {
            return true;
        }
        return false;
    }

    private void reportColour(Code code, Row row, String flaw) {
        diagnostics.add(code.at(row, Literals.ROW__COLOR, Rows.title(row) + " " + flaw));
    }

    private void checkClashes() {
        Set<Span> blamed = new HashSet<>();
        for (RowType type : List.of(RowType.ELEVATION, RowType.ROAD, RowType.EDGE, RowType.SLOPE, RowType.HEX)) {
            List<Row> rows = specific(type);
            // Two roads that clash do so in their hex rows too, and that is one mistake.
            List<Clash> clashes = clashes(rows, rows).stream()
                    .filter(clash -> blamed.add(Rows.colourOrigin(clash.row)))
                    .toList();
            report(clashes, this::overlap);
            if (type != RowType.SLOPE) {
                checkCatchAlls(type);
            }
        }
        report(clashes(specific(RowType.HEX), specific(RowType.ELEVATION)), this::claimed);
        List<Row> coloured = specific(RowType.ELEVATION).stream()
                .filter(level -> !Rows.paint(level).isGray())
                .toList();
        if (coloured.size() > STANDARD_LEVELS) {
            diagnostics.add(TerrainCodes.MANY_COLORED_LEVELS
                    .at(
                            coloured.get(STANDARD_LEVELS),
                            Literals.ROW__LABEL,
                            "there are " + coloured.size() + " coloured levels, but the game's map guide offers only "
                                    + STANDARD_LEVELS + " in colour")
                    .help("for high mountains use grays, as in: " + TerrainSchema.RAMP.sample()));
        }
    }

    private List<Row> specific(RowType type) {
        return Rows.of(terrain, type).stream().filter(Rows::isSpecific).toList();
    }

    /** Each row with the first of the others that it overlaps, unless that is itself. */
    private List<Clash> clashes(List<Row> rows, List<Row> others) {
        RangeIndex index = new RangeIndex(others);
        List<Clash> clashes = new ArrayList<>();
        for (Row row : rows) {
            int first = index.nextOverlapping(Rows.range(row), 0);
            if (first >= 0 && others.get(first) != row) {
                clashes.add(blamingOwn(new Clash(row, others.get(first))));
            }
        }
        return clashes;
    }

    /** In a variant, the colour to change is the one that it writes itself. */
    private Clash blamingOwn(Clash clash) {
        Span own = Origins.of(terrain, Literals.TERRAIN_SET__ROWS);
        boolean swap = own.contains(Rows.colourOrigin(clash.other)) && !own.contains(Rows.colourOrigin(clash.row));
        return swap ? new Clash(clash.other, clash.row) : clash;
    }

    private void report(List<Clash> clashes, Function<Clash, Diagnostic> finding) {
        for (int index = 0; index < Math.min(clashes.size(), MapLimits.COLOUR_CLASHES); index++) {
            Diagnostic found = finding.apply(clashes.get(index));
            int more = clashes.size() - MapLimits.COLOUR_CLASHES;
            diagnostics.add(
                    index == MapLimits.COLOUR_CLASHES - 1 && more > 0
                            ? found.note(Wording.count(more, "more row clashes", "more rows clash")
                                    + " in this way, and will be shown as these are mended")
                            : found);
        }
    }

    private Diagnostic overlap(Clash clash) {
        return describe(TerrainCodes.COLOR_OVERLAP, clash, "the scanner cannot tell them apart");
    }

    private Diagnostic claimed(Clash clash) {
        Row hex = clash.row.getType() == RowType.HEX ? clash.row : clash.other;
        return describe(TerrainCodes.ELEVATION_COLOR_CLAIMED, clash, "bare ground would scan as " + Rows.title(hex));
    }

    private Diagnostic describe(Code code, Clash clash, String outcome) {
        Row row = clash.row;
        Span origin = Rows.colourOrigin(row);
        Rgb shared = Rows.range(row).sharedWith(Rows.range(clash.other)).nearestTo(Rows.paint(row));
        Diagnostic found = code.at(
                        origin,
                        Rows.title(row) + " and " + Rows.title(clash.other) + " both match " + shared + ", so "
                                + outcome)
                .pointer("matches " + Rows.range(row))
                .related(Rows.colourOrigin(clash.other), "matches " + Rows.range(clash.other));
        if (row.isInRamp()) {
            return found.help("move the ramp's grays, or the other colour");
        }
        free = free == null ? new FreeColours(terrain) : free;
        if (free.probes() > MOST_PROBES) {
            return found.help("free colours are scarce; narrow the ranges");
        }
        Optional<Rgb> distinct = free.nearestDistinct(row);
        Optional<Rgb> proposal = distinct.or(() -> free.nearest(row));
        if (proposal.isEmpty()) {
            return found.help("no colour is free for so wide a range; narrow it");
        }
        found = found.help("the nearest free colour is " + proposal.get() + ", or "
                + proposal.get().hex()
                + (distinct.isPresent() ? "" : "; in so crowded a set it may look like another"));
        String written = origin.source().isTable() ? "" : origin.text();
        if (written.startsWith("#")) {
            return found.fix(Fix.replacing(origin, proposal.get().hex()));
        }
        return written.startsWith("rgb") && !written.contains("..")
                ? found.fix(Fix.replacing(origin, proposal.get().toString()))
                : found;
    }

    private void checkCatchAlls(RowType type) {
        List<Row> catchAlls =
                Rows.of(terrain, type).stream().filter(Rows::isCatchAll).toList();
        report(
                catchAlls.stream()
                        .skip(1)
                        .map(row -> new Clash(row, catchAlls.get(0)))
                        .toList(),
                clash -> TerrainCodes.COLOR_OVERLAP
                        .at(
                                clash.row,
                                Literals.ROW__COLOR,
                                Rows.title(clash.row) + " and " + Rows.title(clash.other)
                                        + " both take every other colour, and only one can")
                        .related(Rows.colourOrigin(clash.other), "the first is here")
                        .help("keep one; a variant can restate or remove the inherited one"));
    }
}
