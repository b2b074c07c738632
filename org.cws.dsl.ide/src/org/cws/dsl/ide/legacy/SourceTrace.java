package org.cws.dsl.ide.legacy;

import java.util.Optional;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.tools.legacy.ValueIndex;

/** Leads from a generated file back to the source that it was made from. */
public final class SourceTrace {
    private SourceTrace() {}

    /**
     * Where the value at a line and column of the saved file is written, in whichever ancestor that is. A default leads
     * to its block, what no source says to a neighbour in the line, and a line without such values to the definition.
     */
    public static Span of(LegacyFile generated, int line, int column, SelectedDefinition source) throws FileFailure {
        Optional<ValueIndex> written =
                source.definition().filter(found -> source.isComparable()).map(ValueIndex::of);
        return generated.read().definition().stream()
                .flatMap(read -> ValueIndex.of(read).inLine(generated.path(), line, column).stream())
                .flatMap(value -> written.flatMap(index -> index.withKey(value.key())).stream())
                .map(PlacedValue::place)
                .findFirst()
                .orElseGet(() -> source.declaration().orElseThrow().node().head());
    }
}
