package org.cws.dsl.spi;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.assist.CompletionProvider;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.schema.Section;

/**
 * A format with all that it brings for the tools. Each of the games' formats extends this.
 *
 * @param <D> the definition
 */
public abstract class GameFormat<D> implements Format<D> {
    private final Section schema;
    private final Class<D> definitionClass;
    private final Catalog codes;

    protected GameFormat(Section schema, Class<D> definitionClass, Catalog codes) {
        this.schema = schema;
        this.definitionClass = definitionClass;
        this.codes = codes;
    }

    /** A format that has come back from the compiler, which does not know the tools' side of it. */
    public static <D> GameFormat<D> of(Format<D> format) {
        return (GameFormat<D>) format;
    }

    @Override
    public final Section schema() {
        return schema;
    }

    @Override
    public final Class<D> definitionClass() {
        return definitionClass;
    }

    @Override
    public final Catalog codes() {
        return codes;
    }

    /** What previews and reports show of it. */
    public abstract Illustrator<D> illustrator();

    public CompletionProvider completions() {
        return new CompletionProvider();
    }

    public HoverProvider<D> hovers() {
        return new HoverProvider<>();
    }

    public LegacyFileProvider<D> legacyFiles() {
        return new LegacyFileProvider<>(Optional.empty(), file -> List.of(), definition -> List.of());
    }

    /** How its files go into a game; nothing if no game reads them. */
    public Optional<InstallRules<D>> installRules() {
        return Optional.empty();
    }

    /** Makes the auditor of a bitmap, if the game reads bitmaps by such a definition. */
    public Optional<Function<Path, BitmapAuditor<D>>> auditor() {
        return Optional.empty();
    }

    /** A small source that builds without a warning: the starter.txt beside the class, with a name for each NAME. */
    public String starter(String name) {
        return Starter.read(getClass(), "starter.txt", name);
    }

    /** What a new source can start with. */
    public List<Starter> starters() {
        return List.of(new Starter(schema().keyword(), schema().help(), this::starter));
    }

    /** How its lists go to a spreadsheet and back, if it has any. */
    public Optional<SheetExchange<D>> sheets() {
        return Optional.empty();
    }
}
