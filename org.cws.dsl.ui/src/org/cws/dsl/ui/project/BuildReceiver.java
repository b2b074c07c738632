package org.cws.dsl.ui.project;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SubMonitor;

/** Writes the definitions of one build as they are compiled, and reports its progress. */
final class BuildReceiver implements Compilation.Receiver {
    private final Outputs outputs;
    private final SubMonitor progress;
    private final Map<Span, String> failures = new LinkedHashMap<>();

    BuildReceiver(Outputs outputs, SubMonitor progress) {
        this.outputs = outputs;
        this.progress = progress;
    }

    /** Why files could not be written, by the name of their definition. */
    Map<Span, String> failures() {
        return failures;
    }

    @Override
    public boolean proceed(Path file, int done, int total) {
        progress.checkCanceled();
        progress.subTask(file.getFileName().toString());
        progress.setWorkRemaining(total - done).worked(1);
        return true;
    }

    @Override
    public void accept(Compiled<?> definition) {
        try {
            if (definition.valid()) {
                outputs.write(definition);
            }
        } catch (CoreException | FileFailure failure) {
            failures.put(definition.origin(), definition.title() + " is not built: " + failure.getMessage());
        }
    }
}
