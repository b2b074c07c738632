package org.cws.dsl.spi;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.text.SourceText;

/** What an editor shows in the game's own files of one format. */
public class LegacyFileProvider<D> {
    /** The code page of the game's files; nothing if they are no plain text, but tables for a spreadsheet program. */
    public Optional<Charset> codePage() {
        return Optional.empty();
    }

    /** Names the values in the text of one of the game's files, as far as it can be read, unless they name themselves. */
    public List<FieldCaption> captions(SourceText file) {
        return List.of();
    }

    /** The values to which the printed definition gives no place of their own. */
    public List<PlacedValue> placedValues(D definition) {
        return List.of();
    }
}
