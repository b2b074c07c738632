package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;

/** A compiler goes on from the ancestors that it has just merged for another variant, and that changes nothing. */
class SharedAncestorsTest {
    private static final String VARIANTS = """
            use "battleground/15-minutes.cws"
            abstract pdt Fewer { remove weapon R  remove weapon Z }
            abstract pdt Slow { scale clear by 200% }
            pdt A extends Borodino, Fewer { retime to 10 min }
            pdt B extends Borodino, Fewer, Slow { remove weapon R }
            pdt C extends Borodino, Slow, Fewer { }
            abstract pdt D extends Borodino, Fewer, Slow { }
            pdt E extends A { retime to 5 min }
            pdt F extends Borodino, Fewer, Missing { }
            pdt G extends G, A { }
            """;

    @Test
    void aVariantMergesAlikeAfterAnyOther() {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        Path file = Checkout.EXAMPLES.resolve("variants.cws");
        ParsedSource source = workspace.edit(file, VARIANTS);
        List<Declaration> variants = source.declarations().stream()
                .map(node -> new Declaration(node, source))
                .toList();
        assertEquals(9, variants.size());
        for (Declaration variant : variants) {
            for (Declaration earlier : variants) {
                Compiler used = new Compiler(workspace);
                used.merge(earlier);
                assertEquals(
                        new Compiler(workspace).merge(variant), used.merge(variant), variant + " after " + earlier);
            }
        }
    }
}
