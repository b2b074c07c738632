package org.cws.dsl.syntax;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.cws.dsl.cws.CwsPackage;
import org.cws.dsl.cws.HexColour;
import org.cws.dsl.cws.Quantity;
import org.cws.dsl.cws.RowNames;
import org.cws.dsl.cws.Text;
import org.cws.dsl.cws.Value;
import org.cws.dsl.cws.WeaponNames;
import org.cws.dsl.cws.Word;
import org.cws.dsl.cws.util.CwsSwitch;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Literal.Kind;
import org.cws.dsl.tree.Quoting;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

/** Copies the values of the EMF model into literals, in one spelling however they were typed. */
final class LiteralBuilder extends CwsSwitch<Literal> {
    /** The values that consist of nothing but their parts. */
    private static final Map<EClass, Kind> COMPOUNDS = Map.ofEntries(
            Map.entry(CwsPackage.Literals.RGB_COLOUR, Kind.RGB_COLOUR),
            Map.entry(CwsPackage.Literals.PAIR, Kind.PAIR),
            Map.entry(CwsPackage.Literals.FRACTION, Kind.FRACTION),
            Map.entry(CwsPackage.Literals.RANGE, Kind.RANGE),
            Map.entry(CwsPackage.Literals.COORDINATES, Kind.POINT),
            Map.entry(CwsPackage.Literals.RAW, Kind.RAW),
            Map.entry(CwsPackage.Literals.ONE_WAY, Kind.ONE_WAY),
            Map.entry(CwsPackage.Literals.CONDITION, Kind.WORDS),
            Map.entry(CwsPackage.Literals.VARIABLE, Kind.WORDS));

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
        Arrays.setAll(literals, i -> of(values.get(i)));
        return List.of(literals);
    }

    private Span span(EObject element) {
        return spans.get(element);
    }

    @Override
    public Literal caseWord(Word word) {
        String text = word.getText().startsWith("_") ? span(word).text() : word.getText();
        return simple(Kind.WORD, Names.normalized(plainMinus(text)), span(word));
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
                : simple(Kind.WORD, Names.normalized(written), span);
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
        return simple(Kind.TEXT, content.toString(), span);
    }

    @Override
    public Literal caseHexColour(HexColour colour) {
        return simple(Kind.HEX_COLOUR, colour.getText(), span(colour));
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
    @SuppressWarnings("unchecked") // The grammar makes parts only of values.
    public Literal caseValue(Value compound) {
        EClass type = compound.eClass();
        List<Value> parts = (List<Value>) compound.eGet(type.getEStructuralFeature("parts"));
        return new Literal(COMPOUNDS.get(type), "", "", of(parts), span(compound));
    }

    private static Literal simple(Kind kind, String content, Span span) {
        return new Literal(kind, content, "", List.of(), span);
    }

    private static String plainMinus(String written) {
        return written.replace('\u2013', '-').replace('\u2212', '-');
    }
}
