package org.cws.dsl.tools.preview;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Decides what a preview shows for a game's own file: the definition in the saved files. It serves one thread. */
final class LegacyPreview {
    /** What a page is drawn from, besides its definition. Equal values at other places make another page, since its marks lead to them. */
    private record Basis(LegacyFile file, List<String> problems, List<Long> times) {}

    private Optional<Basis> basis = Optional.empty();
    private Optional<Page> page = Optional.empty();
    private Optional<Compiled<?>> definition = Optional.empty();

    /** The same page as before if nothing has changed; nothing if too little can be read. */
    Optional<Page> of(LegacyFile file) throws FileFailure {
        LegacyFile.Content content = file.read();
        List<Path> files = file.sets().get(0).files();
        Optional<Basis> now = content.definition()
                .map(compiled -> new Basis(
                        file,
                        content.diagnostics().stream().map(Diagnostic::message).toList(),
                        Stream.concat(files.stream(), Stream.of(file.path()))
                                .map(each -> each.toFile().lastModified())
                                .toList()));
        if (!now.equals(basis) || !EcoreUtil.equals(modelOf(content.definition()), modelOf(definition))) {
            basis = now;
            definition = content.definition();
            page = content.definition().map(compiled -> Pages.of(compiled, files, content.diagnostics()));
        }
        return page;
    }

    private static EObject modelOf(Optional<Compiled<?>> compiled) {
        return (EObject) compiled.map(Compiled::definition).orElse(null);
    }

    /** What the last page was drawn from. */
    Optional<Compiled<?>> definition() {
        return definition;
    }
}
