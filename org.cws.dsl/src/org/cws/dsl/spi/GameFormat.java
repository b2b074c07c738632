package org.cws.dsl.spi;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.compiler.Format;

/**
 * A format with all that it brings for the tools. Each of the games' formats implements this.
 *
 * @param <D> the definition
 */
public interface GameFormat<D> extends Format<D> {
    /** A format that has come back from the compiler, which does not know the tools' side of it. */
    static <D> GameFormat<D> of(Format<D> format) {
        return (GameFormat<D>) format;
    }

    /** What previews and reports show of it. */
    Illustrator<D> illustrator();

    default CompletionProvider completions() {
        return new CompletionProvider();
    }

    default HoverProvider<D> hovers() {
        return new HoverProvider<>();
    }

    default LegacyFileProvider<D> legacyFiles() {
        return new LegacyFileProvider<>(Optional.empty(), file -> List.of(), definition -> List.of());
    }

    /** How its files go into a game; nothing if no game reads them. */
    default Optional<InstallRules<D>> installRules() {
        return Optional.of((definition, game) -> InstallChanges.of(definition.files()));
    }

    /** Makes the auditor of a bitmap, if the game reads bitmaps by such a definition. */
    default Optional<Function<Path, BitmapAuditor<D>>> auditor() {
        return Optional.empty();
    }

    /** A small source that builds without a warning: the starter.txt beside the class, with a name for each NAME. */
    default String starter(String name) {
        return Starter.read(getClass(), "starter.txt", name);
    }

    /** What a new source can start with. */
    default List<Starter> starters() {
        return List.of(new Starter(schema().keyword(), schema().help(), this::starter));
    }

    /** How its lists go to a spreadsheet and back, if it has any. */
    default Optional<SheetExchange<D>> sheets() {
        return Optional.empty();
    }
}
