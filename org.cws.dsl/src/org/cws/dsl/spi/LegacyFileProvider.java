package org.cws.dsl.spi;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.text.SourceText;

/**
 * What an editor shows in the game's own files of one format.
 *
 * @param codePage that of the game's files; nothing if they are no plain text, but tables for a spreadsheet program
 * @param captions names the values in the text of one of the files, as far as it can be read, unless they name themselves
 * @param placedValues finds the values to which the printed definition gives no place of their own
 */
public record LegacyFileProvider<D>(
        Optional<Charset> codePage,
        Function<SourceText, List<FieldCaption>> captions,
        Function<D, List<PlacedValue>> placedValues) {}
