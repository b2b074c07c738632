package org.cws.dsl.syntax;

import java.util.List;
import java.util.Map;
import org.cws.dsl.cws.Condition;
import org.cws.dsl.cws.Coordinates;
import org.cws.dsl.cws.Fraction;
import org.cws.dsl.cws.HexColour;
import org.cws.dsl.cws.OneWay;
import org.cws.dsl.cws.Pair;
import org.cws.dsl.cws.Quantity;
import org.cws.dsl.cws.Range;
import org.cws.dsl.cws.Raw;
import org.cws.dsl.cws.RgbColour;
import org.cws.dsl.cws.RowNames;
import org.cws.dsl.cws.Text;
import org.cws.dsl.cws.Value;
import org.cws.dsl.cws.Variable;
import org.cws.dsl.cws.WeaponNames;
import org.cws.dsl.cws.Word;
import org.cws.dsl.cws.util.CwsSwitch;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Literal.Kind;
import org.cws.dsl.tree.Quoting;
import org.eclipse.emf.ecore.EObject;

/** Copies the values of the EMF model into literals, in one spelling however they were typed. */
final class LiteralBuilder extends CwsSwitch<Literal> {
    private final Map<EObject, Span> spans;
    private final Diagnostics diagnostics;
    private boolean allClosed = true;

    LiteralBuilder(Map<EObject, Span> spans, Diagnostics diagnostics) {
        this.spans = spans;
        this.diagnostics = diagnostics;
    }

    /** Whether every text so far has had its closing quote. */
    boolean allClosed() {
        return allClosed;
    }

    Literal of(Value value) {
        return doSwitch(value);
    }

    List<Literal> of(List<? extends Value> values) {
        Literal[] literals = new Literal[values.size()];
        for (int i = 0; i < literals.length; i++) {
            literals[i] = of(values.get(i));
        }
        return List.of(literals);
    }

    private Span span(EObject element) {
        return spans.get(element);
    }

    @Override
    public Literal caseWord(Word word) {
        String text = word.getText().startsWith("_") ? span(word).text() : word.getText();
        return simple(Kind.WORD, Names.normalized(plainMinus(text)), word);
    }

    @Override
    public Literal caseQuantity(Quantity quantity) {
        String unit = quantity.getUnit() == null ? "" : quantity.getUnit();
        String digits = plainMinus(quantity.getText()).replace(" ", "").replace("+", "");
        return new Literal(
                Kind.NUMBER, digits, "battalion".equals(unit) ? "battalions" : unit, List.of(), span(quantity));
    }

    @Override
    public Literal caseText(Text quoted) {
        return text(quoted.getText(), span(quoted));
    }

    /** A statement's name, or one that it refers to. Some elements are named by a text in quotes. */
    Literal name(String written, Span span) {
        return written.charAt(0) == '"' || Quoting.isCurlyQuote(written.charAt(0))
                ? text(written, span)
                : new Literal(Kind.WORD, Names.normalized(written), "", List.of(), span);
    }

    private Literal text(String written, Span span) {
        List<String> pieces = written.indexOf('&') < 0
                ? List.of(written)
                : Tokens.withoutComments(new SourceText(span.path(), written)).stream()
                        .filter(token -> !token.is("&"))
                        .map(Token::text)
                        .toList();
        StringBuilder content = new StringBuilder();
        for (String piece : pieces) {
            if (Quoting.isComplete(piece)) {
                content.append(Quoting.unquote(Names.normalized(piece)));
            } else {
                allClosed &= piece.startsWith("#");
                diagnostics.add(SyntaxMessages.incompleteText(span, piece));
            }
        }
        return new Literal(Kind.TEXT, content.toString(), "", List.of(), span);
    }

    @Override
    public Literal caseHexColour(HexColour colour) {
        return simple(Kind.HEX_COLOUR, colour.getText(), colour);
    }

    @Override
    public Literal caseRgbColour(RgbColour colour) {
        return compound(Kind.RGB_COLOUR, colour.getParts(), colour);
    }

    @Override
    public Literal casePair(Pair pair) {
        return compound(Kind.PAIR, pair.getParts(), pair);
    }

    @Override
    public Literal caseFraction(Fraction fraction) {
        return compound(Kind.FRACTION, fraction.getParts(), fraction);
    }

    @Override
    public Literal caseRange(Range range) {
        return compound(Kind.RANGE, range.getParts(), range);
    }

    @Override
    public Literal caseCoordinates(Coordinates point) {
        return compound(Kind.POINT, point.getParts(), point);
    }

    @Override
    public Literal caseRaw(Raw raw) {
        return compound(Kind.RAW, raw.getParts(), raw);
    }

    @Override
    public Literal caseOneWay(OneWay link) {
        return compound(Kind.ONE_WAY, link.getParts(), link);
    }

    @Override
    public Literal caseWeaponNames(WeaponNames names) {
        return new Literal(Kind.NAMES, "weapon", "", of(names.getParts()), span(names));
    }

    @Override
    public Literal caseRowNames(RowNames names) {
        return new Literal(Kind.NAMES, "in", "", of(names.getParts()), span(names));
    }

    @Override
    public Literal caseCondition(Condition condition) {
        return compound(Kind.WORDS, condition.getParts(), condition);
    }

    @Override
    public Literal caseVariable(Variable variable) {
        return compound(Kind.WORDS, variable.getParts(), variable);
    }

    private Literal simple(Kind kind, String content, Value value) {
        return new Literal(kind, content, "", List.of(), span(value));
    }

    private Literal compound(Kind kind, List<? extends Value> parts, Value value) {
        return new Literal(kind, "", "", of(parts), span(value));
    }

    private static String plainMinus(String written) {
        return written.replace('\u2013', '-').replace('\u2212', '-');
    }
}
