package org.cws.dsl.games.battleground.table.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.battleground.model.FileLayout;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.games.battleground.model.WeaponForm;
import org.cws.dsl.games.battleground.table.schema.FireValuesType;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.schema.InvalidValue;

/** The weapons of a file, read in the one spelling that suits all their lines. */
record WeaponList(List<Weapon> weapons, WeaponForm form, boolean flagged, boolean closed) {
    private static final String END = "$";

    static WeaponList read(RecordCursor records, Diagnostics diagnostics) throws InvalidValue {
        List<WeaponLine> lines = new ArrayList<>();
        RecordLine line = records.next(WeaponLine.RECORD);
        for (; !END.equals(line.span().text()); line = records.next(WeaponLine.RECORD)) {
            lines.add(WeaponLine.of(line));
        }
        if (lines.isEmpty()) {
            throw new InvalidValue(PdtCodes.MALFORMED_RECORD.at(
                    line.span(), line.expectation("the first weapon") + ", but ends the weapons"));
        }
        requireOneEnding(lines);
        return Stream.of(false, true)
                .flatMap(flags -> asPairs(lines, flags).stream())
                .min(Comparator.comparingLong(reading -> reading.oddities(lines)))
                .orElseGet(() -> asList(lines, diagnostics));
    }

    /** With the layout that spells them so. */
    void addTo(ParameterTable table) {
        table.getWeapons().addAll(weapons);
        FileLayout layout = table.getLayout();
        layout.setWeapons(form);
        layout.setFlags(flagged);
        layout.setClosing(closed);
        layout.setNames(weapons.stream().anyMatch(weapon -> !weapon.getLabel().isEmpty()));
    }

    private static void requireOneEnding(List<WeaponLine> lines) throws InvalidValue {
        Map<Boolean, List<WeaponLine>> byEnding = lines.stream().collect(Collectors.partitioningBy(WeaponLine::closed));
        boolean usual = byEnding.get(true).size() >= byEnding.get(false).size();
        if (!byEnding.get(!usual).isEmpty()) {
            RecordLine odd = byEnding.get(!usual).get(0).line();
            throw new InvalidValue(PdtCodes.MALFORMED_RECORD
                    .at(
                            odd.span(),
                            "the values of the weapon on line " + odd.span().line()
                                    + (usual ? " do not end with -1, as" : " end with -1, unlike")
                                    + " those of the others" + (usual ? " do" : ""))
                    .related(byEnding.get(usual).get(0).line().span(), "another is here")
                    .help("spell all weapons alike, with only whole numbers ahead of the -1"));
        }
    }

    /** One lone pair such as "6 2" is no evidence, unless it is for range 1. */
    private static Optional<WeaponList> asPairs(List<WeaponLine> lines, boolean flagged) {
        List<Weapon> weapons =
                lines.stream().flatMap(line -> line.asPairs(flagged).stream()).toList();
        boolean evident = weapons.stream()
                .map(Weapon::getValues)
                .anyMatch(fireValues ->
                        fireValues.size() > 1 || fireValues.size() == 1 && FireValuesType.coverEveryRange(fireValues));
        return evident && weapons.size() == lines.size()
                ? Optional.of(new WeaponList(
                        weapons, WeaponForm.PAIRS, flagged, lines.get(0).closed()))
                : Optional.empty();
    }

    /** How much speaks against a reading: names that begin with an unlikely number, and ranges that are left out. */
    private long oddities(List<WeaponLine> lines) {
        long cuts = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).seemsToLendNumber(false)
                        != weapons.get(i).getLabel().matches("\\d+\\h.*"))
                .count();
        return 2 * cuts
                + weapons.stream()
                        .filter(weapon -> !FireValuesType.coverEveryRange(weapon.getValues()))
                        .count();
    }

    /** Values fall with range, so a first number that is mostly below the second is no value. */
    private static WeaponList asList(List<WeaponLine> lines, Diagnostics diagnostics) {
        boolean flagged = lines.stream().noneMatch(line -> line.numbers().isEmpty())
                && isMost(
                        lines,
                        line -> line.numbers().size() > 1
                                && line.numbers().get(0).value()
                                        < line.numbers().get(1).value());
        diagnostics.add(spoiltPairs(lines)
                .orElse(PdtCodes.ASSUMED_SPELLING
                        .at(
                                lines.get(0).line().span(),
                                "the weapons' lines can be read in two ways; their first number is taken as "
                                        + (flagged
                                                ? "'flags', and not as a fire value"
                                                : "the fire value at range 1, and not as 'flags'"))
                        .note(
                                flagged
                                        ? "most lines begin with a number below the next, which a value at range 1 rarely is"
                                        : "most lines begin with their highest number, as values at range 1 do")));
        return new WeaponList(
                lines.stream().map(line -> line.asList(flagged)).toList(),
                WeaponForm.LIST,
                flagged,
                lines.get(0).closed());
    }

    private static Optional<Diagnostic> spoiltPairs(List<WeaponLine> lines) {
        return Stream.of(false, true)
                .filter(flags -> isMost(lines, line -> line.asPairs(flags)
                        .filter(weapon -> weapon.getValues().size() > 1)
                        .isPresent()))
                .flatMap(flags ->
                        lines.stream().filter(line -> line.asPairs(flags).isEmpty()))
                .findFirst()
                .map(odd -> PdtCodes.ASSUMED_SPELLING
                        .at(
                                odd.line().span(),
                                "most weapons have pairs of a rising range and a value, but this one does not, so all are read as plain lists")
                        .help("look for a number that is missing or out of place in this line")
                        .as(Severity.WARNING));
    }

    private static boolean isMost(List<WeaponLine> lines, Predicate<WeaponLine> test) {
        return 2 * lines.stream().filter(test).count() > lines.size();
    }
}
