package org.cws.dsl.ide.legacy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.ide.reading.Hover;
import org.cws.dsl.schema.Property;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.tools.legacy.ValueIndex;

/** Names the value under the pointer in a game's own file, and says what it means in the language. */
public final class LegacyHovers {
    private final LegacyFile file;
    private final Optional<ValueIndex> saved;

    public LegacyHovers(LegacyFile file, LegacyFile.Content content) {
        this.file = file;
        this.saved = content.definition().map(ValueIndex::of);
    }

    /** In a line that is not saved yet, and in files that are broken, only its position names a value. */
    public Optional<Hover> at(String edited, int offset) {
        SourceText text = new SourceText(file.path(), edited);
        List<FieldCaption> captions =
                GameFormat.of(file.format()).legacyFiles().captions().apply(text);
        Optional<FieldCaption> caption =
                captions.stream().filter(each -> each.place().touches(offset)).findFirst();
        int line = text.lineOf(offset);
        int column = text.columnOf(offset);
        Optional<PlacedValue> value = saved.flatMap(index -> captions.isEmpty()
                        ? index.inLine(file.path(), line, column).stream().findFirst()
                        : caption.flatMap(any -> index.at(file.path(), line, column)))
                .filter(found -> found.place()
                        .source()
                        .line(line)
                        .text()
                        .strip()
                        .equals(text.line(line).text().strip()));
        Span span = caption.map(FieldCaption::place).orElse(text.line(line));
        return value.map(found -> explained(found, caption, span))
                .or(() -> caption.map(only -> new Hover(
                        span, only.text(), only.help().isEmpty() ? List.of() : List.of(only.help()), List.of())));
    }

    private static Hover explained(PlacedValue value, Optional<FieldCaption> caption, Span span) {
        List<Hover.Fact> facts = new ArrayList<>();
        caption.ifPresent(known -> facts.add(new Hover.Fact("In the file", known.text())));
        if (value.member() instanceof Property<?> property && !property.ranges().isEmpty()) {
            facts.add(new Hover.Fact("Range", String.join("; ", property.ranges())));
        }
        return new Hover(span, value.title(), List.of(value.member().help()), facts);
    }
}
