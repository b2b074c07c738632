package org.cws.dsl.tools.preview;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.spi.BitmapAuditor;
import org.cws.dsl.spi.GameFormat;

/** Puts the audit of a chosen bitmap before a page's own panels, if the format has one. */
final class BitmapPreview {
    /** A bitmap as it was when it was looked at. */
    private record Export(Path file, long size, long time) {
        static Export of(Path file) {
            return new Export(file, file.toFile().length(), file.toFile().lastModified());
        }
    }

    private volatile Optional<Path> chosen = Optional.empty();
    private volatile Optional<Export> read = Optional.empty();
    private final Map<Format<?>, BitmapAuditor<?>> auditors = new HashMap<>();
    private Page plain;
    private Page audited;
    private String failure = "";

    /** For any thread. */
    void choose(Optional<Path> bitmap) {
        chosen = bitmap;
    }

    /** For any thread. */
    boolean isOutdated() {
        return !chosen.map(Export::of).equals(read);
    }

    /** The state with the audit of the definition that its page shows. The page is the same until either changes. */
    LivePreview.State over(LivePreview.State state, Optional<Compiled<?>> shown) {
        Optional<Export> now = chosen.map(Export::of);
        if (!now.equals(read)) {
            read = now;
            auditors.clear();
            plain = null;
            audited = null;
        }
        if (state.page().isEmpty()
                || shown.flatMap(compiled -> GameFormat.of(compiled.format()).auditor())
                        .isEmpty()) {
            return state;
        }
        if (state.page().get() != plain) {
            plain = state.page().get();
            audited = plain;
            failure = "";
            try {
                if (now.isPresent()) {
                    audited = plain.after(panels(shown.get(), now.get().file));
                }
            } catch (FileFailure unreadable) {
                failure = unreadable.getMessage();
            }
        }
        return new LivePreview.State(
                Optional.of(audited),
                failure.isEmpty() ? state.notice() : failure,
                state.current(),
                state.target(),
                true);
    }

    @SuppressWarnings("unchecked") // Each auditor is kept under the format that made it.
    private <D> List<Panel> panels(Compiled<D> compiled, Path bitmap) throws FileFailure {
        BitmapAuditor<D> auditor = (BitmapAuditor<D>) auditors.computeIfAbsent(
                compiled.format(),
                format -> GameFormat.of(format).auditor().orElseThrow().apply(bitmap));
        return auditor.panels(compiled.definition());
    }
}
