package org.cws.dsl.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The package rules for the Eclipse plug-in. No other module uses it, so a cycle through it would lie within it. */
class PluginArchitectureTest {
    private static final Pattern USE = Pattern.compile("(org\\.cws\\S+) +-> (org\\.cws\\S+)");

    @Test
    void packagesFormNoCycle() {
        Graph<String> uses = packageUses();
        assertFalse(Graphs.hasCycle(uses), uses.edges().toString());
    }

    /** Play and its story are one game's own, and have commands of their own. */
    @Test
    void namesNoFormat() {
        assertEquals(
                List.of(),
                packageUses().edges().stream()
                        .filter(use -> use.target().startsWith("org.cws.dsl.games."))
                        .filter(use -> !use.target().matches(".*civilwar.(play|story)"))
                        .toList());
    }

    private static Graph<String> packageUses() {
        StringWriter report = new StringWriter();
        PrintWriter out = new PrintWriter(report);
        ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(out, out, "-verbose:package", "../../org.cws.dsl.ui/target/classes");
        MutableGraph<String> uses = GraphBuilder.directed().build();
        USE.matcher(report.toString()).results().forEach(use -> uses.putEdge(use.group(1), use.group(2)));
        assertFalse(uses.edges().isEmpty(), report.toString());
        return uses;
    }
}
