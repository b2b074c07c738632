package org.cws.dsl.schema;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Describes a value: its keyword, unit, range, default and help text, and the feature that holds it. */
public final class Property<T> extends Member {
    private record Unlisted(Code code, String consequence) {}

    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

    private final ValueType<T> type;
    private final List<NumberRange> limits = new ArrayList<>();
    private Optional<Limit<T>> ownLimit = Optional.empty();
    private Optional<T> defaultValue = Optional.empty();
    private Optional<Unlisted> unlisted = Optional.empty();
    private Optional<T> example = Optional.empty();
    private EStructuralFeature feature;

    public Property(String keyword, ValueType<T> type, String help) {
        super(keyword, help);
        this.type = type;
    }

    /** One that is bound to a feature, and has its name for a keyword: fire_wound for fireWound. */
    public Property(EStructuralFeature holder, ValueType<T> type, String help) {
        this(keywordOf(holder), type, help);
        boundTo(holder);
    }

    public static String keywordOf(EStructuralFeature feature) {
        return CAPITAL.matcher(feature.getName()).replaceAll("_$0").toLowerCase(Locale.ROOT);
    }

    public Property<T> with(Trait... traits) {
        addTraits(traits);
        return this;
    }

    public Property<T> printed(PrintHint... hints) {
        addHints(hints);
        return this;
    }

    /** Makes it required, with a typical value for templates and messages. */
    public Property<T> required(T typical) {
        return typically(typical).with(Trait.REQUIRED);
    }

    public Property<T> typically(T typical) {
        example = Optional.of(typical);
        return this;
    }

    /**
     * Names the feature that holds its value, where that is not named like the keyword.
     * A default that the metamodel gives the feature is the property's too.
     */
    @SuppressWarnings("unchecked") // The feature is of the property's type.
    public Property<T> boundTo(EStructuralFeature holder) {
        feature = holder;
        return holder.getDefaultValueLiteral() == null ? this : orElse((T) holder.getDefaultValue());
    }

    /** A default that the metamodel cannot state. */
    public Property<T> orElse(T value) {
        defaultValue = Optional.of(value);
        return this;
    }

    /** As below, for a range that no {@code @allow} lifts. */
    public Property<T> within(int least, int most, String consequence) {
        return within(LanguageCodes.OUT_OF_RANGE, least, most, consequence);
    }

    /** Adds a range to a property whose values are integers. Only the first that a value breaks is reported. */
    public Property<T> within(Code code, int least, int most, String consequence) {
        limits.add(new NumberRange(code, least, most, consequence));
        return this;
    }

    /** Limits a property whose values are no integers. */
    public Property<T> within(Limit<T> limit) {
        ownLimit = Optional.of(limit);
        return this;
    }

    /** Reports a number that none of a choice's words stands for. */
    public Property<T> onlyChoices(Code code, String consequence) {
        unlisted = Optional.of(new Unlisted(code, consequence));
        return this;
    }

    public ValueType<T> type() {
        return type;
    }

    public EStructuralFeature feature() {
        return feature;
    }

    boolean isFeatureOf(EObject object) {
        return feature != null && feature.getEContainingClass().isInstance(object);
    }

    /** Its value in an object, with its place; if there is none, its default, or a stand-in that is not known. */
    @SuppressWarnings("unchecked") // The feature is of the property's type.
    public Sourced<T> of(EObject object) {
        T value = feature.isUnsettable() && !object.eIsSet(feature) ? null : (T) object.eGet(feature);
        return new Sourced<>(
                value != null ? value : defaultValue.orElseGet(this::example),
                Origins.of(object, feature),
                (value != null || defaultValue.isPresent()) && Origins.isKnown(object, feature));
    }

    /** Its value in an object, unless that is absent or not known. */
    public Optional<Sourced<T>> find(EObject object) {
        return Optional.of(of(object)).filter(Sourced::known);
    }

    public boolean isGivenIn(EObject object) {
        return Origins.isGiven(object, feature);
    }

    /** Whether its value in an object is known and within its allowed range. */
    public boolean isSoundIn(EObject object) {
        return accepts(of(object));
    }

    /** Sets its feature. A stand-in that is an object is copied, since all objects would share the one example. */
    public void set(EObject object, Sourced<T> value) {
        boolean shared = !value.known() && value.value() instanceof EObject;
        Origins.set(object, feature, shared ? value.map(example -> Origins.copy((EObject) example)) : value);
    }

    public Optional<T> defaultValue() {
        return defaultValue;
    }

    public T example() {
        return example.or(() -> defaultValue).orElseGet(type::example);
    }

    /** Each range in the author's units, such as "allowed: 0 to 2". */
    public List<String> ranges() {
        Map<NumberRange.Kind, NumberRange> narrowest = new EnumMap<>(NumberRange.Kind.class);
        limits.stream()
                .filter(limit -> type.choices().isEmpty() || limit.least() >= 0 && !(type instanceof Choice))
                .forEach(limit -> narrowest.merge(limit.kind(), limit, NumberRange::narrowedTo));
        return Stream.concat(
                        ownLimit.stream().map(limit -> "allowed: " + limit.range()),
                        narrowest.values().stream().map(limit -> limit.labelled(this::showNumber)))
                .toList();
    }

    /** The value of a statement of this property; after a diagnostic, a stand-in. */
    public Sourced<T> read(Node statement, Diagnostics diagnostics) {
        try {
            return Sourced.of(type.read(statement), statement.valueSpan());
        } catch (InvalidValue invalid) {
            diagnostics.add(
                    miswrittenAt(statement.valueSpan(), invalid.diagnostic().code())
                            .filter(slip -> !statement.values().isEmpty())
                            .orElse(invalid.diagnostic()));
            return Sourced.standIn(example(), statement.valueSpan());
        }
    }

    /** Its value in a block, if the block states it. */
    public Optional<Sourced<T>> readIn(Node block, Diagnostics diagnostics) {
        return block.child(this)
                .filter(statement -> !statement.isRemoval())
                .map(statement -> read(statement, diagnostics));
    }

    /** The finding on a text that is none of its values, if it is plain what was meant. */
    public Optional<Diagnostic> miswrittenAt(Span written, Code code) {
        Diagnostic mismatch =
                code.at(written, keyword() + " takes " + type.describe() + ", not " + Wording.quoted(written.text()));
        return type.respelt(written.text())
                .filter(meant -> !meant.equals(written.text()))
                .map(mismatch::rewriteAs)
                .or(() -> type.objection(written.text()).map(mismatch::help));
    }

    /** Holds a value against the ranges. */
    @SuppressWarnings("unchecked") // Callers hold each value under a property of its own type.
    public void check(Sourced<?> value, Diagnostics diagnostics) {
        ownLimit.filter(limit -> value.known())
                .flatMap(limit -> limit.exceededBy((Sourced<T>) value))
                .ifPresent(diagnostics::add);
        if (value.known() && value.value() instanceof Integer number) {
            boolean inRange = NumberRange.check(
                    limits, keyword(), Sourced.of(number, value.origin()), this::showNumber, diagnostics);
            if (inRange
                    && unlisted.isPresent()
                    && type instanceof Choice choice
                    && choice.word(number).isEmpty()) {
                diagnostics.add(unlisted.get()
                        .code()
                        .at(
                                value.origin(),
                                keyword() + " " + number + " is none of the choices"
                                        + Wording.reason(unlisted.get().consequence()))
                        .pointer("known: " + choice.numbering()));
            }
        }
    }

    /** Whether a value is known and gives no firm error, so that further rules can rely on it. */
    public boolean accepts(Sourced<T> value) {
        Diagnostics found = new Diagnostics();
        check(value, found);
        return value.known() && !found.hasFirmErrors();
    }

    /** The statement that says a value. */
    public Node statement(T value) {
        return Node.of(this).withValues(type.write(value));
    }

    /** The same, standing where the value came from. */
    public Node placedStatement(Sourced<T> value) {
        return statement(value.value()).withPlaces(Places.at(value.origin()));
    }

    /** The same for its value in an object. */
    public Node statementIn(EObject object) {
        return placedStatement(of(object));
    }

    /** A typical statement, as it is written. */
    public String sample() {
        return ((is(Trait.IMPLICIT) ? "" : keyword() + " ") + type.show(example())).strip();
    }

    /** Whether a statement says only what holds anyway. */
    public boolean isDefault(Node statement) {
        return defaultValue
                .filter(value -> type.show(value).equals(type.spell(statement.values())))
                .isPresent();
    }

    @SuppressWarnings("unchecked") // Only properties of integers have limits.
    private String showNumber(int number) {
        String shown = type.show((T) Integer.valueOf(number));
        // A word such as 'no' makes a poor bound.
        return type instanceof Choice || type.choices().contains(shown) ? Integer.toString(number) : shown;
    }
}
