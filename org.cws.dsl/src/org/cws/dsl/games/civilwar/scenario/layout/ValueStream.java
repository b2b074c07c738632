package org.cws.dsl.games.civilwar.scenario.layout;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.RepeatedFindings;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The values of one data file, in the order in which the game asks for them. */
public final class ValueStream {
    /** Reads one file's values into some part of a scenario. */
    @FunctionalInterface
    public interface FileLayout<T> {
        T read(ValueStream in) throws InvalidValue;
    }

    private static final Pattern POINT_OF_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.000");

    /** Only the leading zero tells it from two ordinary values. */
    private static final Pattern COMMA_OF_THOUSANDS = Pattern.compile("[1-9]\\d{0,2},0\\d\\d");

    private final SourceText source;
    private final RepeatedFindings flaws = new RepeatedFindings();
    private final FieldScanner scanner;
    private final List<Diagnostic> found = new ArrayList<>();
    private final List<FieldCaption> captions = new ArrayList<>();
    private Optional<Diagnostic> shift = Optional.empty();
    private boolean misread;
    private String record = "";
    private int firstLine;
    private Span last;

    private ValueStream(SourceText source, boolean skipsEmpties) {
        this.source = source;
        this.scanner = new FieldScanner(source, skipsEmpties, flaws);
        this.last = source.span(0, 0);
    }

    /** Takes an empty value at a line's end for a slip, unless the file only adds up with it. */
    public static <T> Optional<T> read(SourceText source, FileLayout<T> layout, Diagnostics diagnostics) {
        Optional<Diagnostic> failure = Optional.empty();
        for (boolean skipsEmpties : new boolean[] {true, false}) {
            ValueStream in = new ValueStream(source, skipsEmpties);
            try {
                T result = layout.read(in);
                in.finish();
                in.flaws.reportTo(diagnostics);
                diagnostics.addAll(in.found);
                return Optional.of(result);
            } catch (InvalidValue unreadable) {
                Diagnostic reason = in.shift.filter(any -> in.misread).orElse(unreadable.diagnostic());
                failure = failure.or(() -> Optional.of(reason));
            }
        }
        diagnostics.add(failure.orElseThrow());
        return Optional.empty();
    }

    /** The names of the values, in the same reading; of a file that does not add up, as far as the first one gets. */
    public static List<FieldCaption> captions(SourceText source, FileLayout<?> layout) {
        List<List<FieldCaption>> attempts = new ArrayList<>();
        boolean whole = read(
                        source,
                        in -> {
                            attempts.add(in.captions);
                            return layout.read(in);
                        },
                        new Diagnostics())
                .isPresent();
        return attempts.get(whole ? attempts.size() - 1 : 0);
    }

    /** Names what the next values are. It usually has a line of its own, which helps to find where values shifted. */
    public void begin(String next) {
        if (shift.isEmpty() && !record.isEmpty() && !scanner.isExhausted() && !scanner.isAtLineStart()) {
            shift = Optional.of(ScenarioCodes.SHIFTED_VALUES
                    .at(
                            source.line(firstLine),
                            "the game misreads the file from here on: this line does not hold the values of " + record)
                    .related(last, "the game takes this as the last of them")
                    .note("after a value too many or too few, it takes each one for something else"));
        }
        record = next;
        firstLine = scanner.rest().line();
    }

    public Sourced<String> text(String what) throws InvalidValue {
        FieldScanner.Field field = field(what, false);
        return Sourced.of(field.text(), field.span());
    }

    Sourced<BigDecimal> decimal(String what) throws InvalidValue {
        Span before = last;
        FieldScanner.Field field = field(what, true);
        Span both = before.through(field.span());
        if (COMMA_OF_THOUSANDS.matcher(both.text()).matches()) {
            report(ScenarioCodes.SHIFTED_VALUES
                    .at(
                            both,
                            "the game reads " + Wording.quoted(both.text())
                                    + " as two values, because a comma does not mark thousands")
                    .note("the game takes the second as " + what + " of " + record)
                    .help("if it is one number, write " + both.text().replace(",", ""))
                    .repair("takes two values")
                    .as(Severity.WARNING));
        }
        BasicNumber number = BasicNumber.parse(field.text().strip());
        if (field.quoted() && number.wellFormed()) {
            flaws.add(ScenarioCodes.WRONG_QUOTES
                    .at(field.span(), "the game reads a number in quotes as 0")
                    .repair("takes the number"));
        } else if (!number.wellFormed()) {
            misread = true;
            String written = field.text().isEmpty() ? "empty" : Wording.quoted(field.text());
            report(ScenarioCodes.NOT_A_NUMBER.at(
                    field.span(),
                    what + " of " + record + " is " + written + ", not a number, so the game reads it as "
                            + (field.quoted() ? "0" : number.value().toPlainString())));
            return Sourced.of(field.quoted() ? BigDecimal.ZERO : number.value(), field.span());
        }
        return Sourced.of(number.value(), field.span());
    }

    /** A number beyond 16 bits is kept as it is, for the rules to report. */
    Sourced<Integer> number(String what) throws InvalidValue {
        Sourced<BigDecimal> exact = decimal(what);
        BigDecimal whole = exact.value().setScale(0, RoundingMode.HALF_EVEN);
        BigDecimal held = whole.min(BigDecimal.valueOf(Integer.MAX_VALUE)).max(BigDecimal.valueOf(-Integer.MAX_VALUE));
        if (held.compareTo(whole) != 0) {
            report(LanguageCodes.OUT_OF_RANGE
                    .at(
                            exact.origin(),
                            "the game crashes as it loads, because " + what + " of " + record + " is too large")
                    .note("it stops with \"Overflow\""));
        } else if (whole.compareTo(exact.value()) != 0) {
            report(ScenarioCodes.ROUNDED_NUMBER
                    .at(
                            exact.origin(),
                            what + " of " + record + " is not a whole number, so the game reads it as " + whole)
                    .repair("takes " + whole));
        } else if (POINT_OF_THOUSANDS.matcher(exact.origin().text()).matches()) {
            report(ScenarioCodes.ROUNDED_NUMBER
                    .at(exact.origin(), what + " of " + record + " has a point, which does not mark thousands")
                    .note("the game reads it as " + whole)
                    .help("write " + whole + " or " + exact.value().unscaledValue())
                    .repair("takes " + whole));
        }
        return Sourced.of(held.intValue(), exact.origin());
    }

    /** All that has not been read. */
    public Span rest() {
        return scanner.rest();
    }

    /** The value that was read last. */
    public Span last() {
        return last;
    }

    public void report(Diagnostic diagnostic) {
        found.add(diagnostic);
    }

    void reportOnce(Diagnostic diagnostic) {
        flaws.add(diagnostic);
    }

    private FieldScanner.Field field(String what, boolean number) throws InvalidValue {
        Optional<FieldScanner.Field> field = scanner.next(number);
        if (field.isEmpty()) {
            misread |= shift.isPresent() && source.lineCount() > 2;
            throw new InvalidValue(ScenarioCodes.TOO_FEW_VALUES
                    .at(
                            last.after(),
                            "the game stops, because " + source.path().getFileName() + " ends before " + what + " of "
                                    + record)
                    .pointer(scanner.isCutByEndMark() ? "a Ctrl-Z character ends the file after this" : "")
                    .note("it says \"Input past end of file\""));
        }
        last = field.get().span();
        captions.add(new FieldCaption(last, what + " of " + record));
        return field.get();
    }

    private void finish() throws InvalidValue {
        if (misread && shift.isPresent() && source.lineCount() > 2) {
            throw new InvalidValue(shift.get());
        } else if (!scanner.isExhausted()) {
            report(ScenarioCodes.SURPLUS_VALUES
                    .at(scanner.rest(), "the game never reads what follows " + record)
                    .repair("leaves it out"));
        }
    }
}
