package org.cws.dsl.compiler;

import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Warns of a number such as 1.000, which is one here but a thousand in much of the world. */
final class AmbiguousNumbers {
    private static final String ZEROS = ".000";
    private static final Pattern AMBIGUOUS = Pattern.compile("-?[1-9]\\d{0,2}\\.000");

    private AmbiguousNumbers() {}

    /** A value that cannot be read as it stands has an error already. */
    static void check(Node merged, Diagnostics diagnostics) {
        merged.forEach(node -> {
            if (node.member() instanceof Property<?> property) {
                for (Literal value : node.values()) {
                    check(value, () -> property.read(node, new Diagnostics()).known(), diagnostics);
                }
            }
        });
    }

    private static void check(Literal value, BooleanSupplier readable, Diagnostics diagnostics) {
        value.parts().forEach(part -> check(part, readable, diagnostics));
        if (value.is(Literal.Kind.NUMBER)
                && value.text().endsWith(ZEROS)
                && AMBIGUOUS.matcher(value.text()).matches()
                && readable.getAsBoolean()) {
            String thousands = Literal.spelt(value.text().replace('.', '_'), value.unit());
            String units = Literal.spelt(value.text().replace(ZEROS, ""), value.unit());
            diagnostics.add(LanguageCodes.AMBIGUOUS_NUMBER
                    .at(value.span(), value.spelling() + " is read as " + units)
                    .note("a full stop begins a fraction; thousands are grouped with _")
                    .help("write " + thousands + " or " + units)
                    .fix(Fix.replacing(value.span(), thousands))
                    .fix(Fix.replacing(value.span(), units)));
        }
    }
}
