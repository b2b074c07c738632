package org.cws.dsl.games.battleground.table.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FireValue;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.games.battleground.table.schema.FireValuesType;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/**
 * A weapon's line, cut up as far as that can be done without knowing the file's spelling.
 *
 * @param numbers those that follow the letter, up to a closing -1 or a text
 */
record WeaponLine(RecordLine line, List<Sourced<Integer>> numbers, boolean closed) {
    static final String RECORD = "a weapon, or the $ that ends the weapons";

    private static final Pattern CALIBRE =
            Pattern.compile("(?iu)(pdr|pd|pr|pounder|lb|pfd|pf\u00FCnder|livre|inch|in|mm|cm|pud|pood)s?\\b.*|[\"'].*");

    static WeaponLine of(RecordLine line) throws InvalidValue {
        Span letter = line.items().get(0);
        if (!Names.isName(letter.text())) {
            throw new InvalidValue(PdtCodes.MALFORMED_RECORD
                    .at(letter, line.expectation(RECORD) + ", but begins with " + Wording.quoted(letter.text()))
                    .note("a weapon's line begins with its letter"));
        }
        List<Sourced<Integer>> numbers = new ArrayList<>();
        for (Span item : line.from(1).items()) {
            if (!RecordLine.isInteger(item)) {
                break;
            }
            Sourced<Integer> number = RecordLine.integer(item);
            if (number.value() == -1) {
                return new WeaponLine(line, numbers, true);
            }
            numbers.add(number);
        }
        return new WeaponLine(line, numbers, false);
    }

    /** Whether the last number may be the start of the text, as in "12 pdrs". */
    private boolean mayLendNumber() {
        return !closed && !numbers.isEmpty() && line.size() > numbers.size() + 1;
    }

    /** Whether it probably is: it comes before a calibre, or breaks the fall of the values. */
    boolean seemsToLendNumber(boolean falling) {
        int count = numbers.size();
        return mayLendNumber()
                && (CALIBRE.matcher(line.textFrom(count + 1).value()).matches()
                        || falling
                                && count > 2
                                && numbers.get(count - 1).value()
                                        > numbers.get(count - 2).value());
    }

    /** Nothing unless the numbers make pairs whose ranges rise. */
    Optional<Weapon> asPairs(boolean flagged) {
        int first = flagged ? 1 : 0;
        int end = numbers.size() - (mayLendNumber() ? Math.floorMod(numbers.size() - first, 2) : 0);
        if (end < first || (end - first) % 2 != 0) {
            return Optional.empty();
        }
        List<FireValue> fireValues = new ArrayList<>();
        for (int i = first; i < end; i += 2) {
            if (numbers.get(i).value() <= (i == first ? 0 : numbers.get(i - 2).value())) {
                return Optional.empty();
            }
            fireValues.add(FireValuesType.fireValue(numbers.get(i), numbers.get(i + 1)));
        }
        return Optional.of(weapon(flagged, fireValues, end));
    }

    /** A line with flags must have a number. */
    Weapon asList(boolean flagged) {
        int first = flagged ? 1 : 0;
        int end = Math.max(first, numbers.size() - (seemsToLendNumber(true) ? 1 : 0));
        return weapon(
                flagged,
                IntStream.range(first, end)
                        .mapToObj(i -> FireValuesType.fireValue(
                                Sourced.of(i - first + 1, numbers.get(i).origin()), numbers.get(i)))
                        .toList(),
                end);
    }

    private Weapon weapon(boolean flagged, List<FireValue> fireValues, int numbersTaken) {
        Span letter = line.items().get(0);
        Span place = fireValues.isEmpty()
                ? letter
                : Origins.of(fireValues.get(0), Literals.FIRE_VALUE__RANGE)
                        .through(numbers.get(numbersTaken - 1).origin());
        Weapon weapon = Origins.place(BattlegroundFactory.eINSTANCE.createWeapon(), letter);
        weapon.setLetter(letter.text());
        Origins.set(weapon, Literals.WEAPON__LABEL, line.textFrom(1 + numbersTaken + (closed ? 1 : 0)));
        if (flagged) {
            Origins.set(weapon, Literals.WEAPON__FLAGS, numbers.get(0));
        }
        Origins.set(weapon, Literals.WEAPON__VALUES, Sourced.of(fireValues, place));
        return weapon;
    }
}
