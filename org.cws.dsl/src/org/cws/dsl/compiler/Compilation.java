package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;

/** Checks a set of sources together, and hands over their definitions one at a time, so that thousands fit in memory. */
public final class Compilation {
    /** Takes each definition, valid or not. */
    @FunctionalInterface
    public interface Receiver {
        void accept(Compiled<?> definition) throws FileFailure;

        /** One that wants only the diagnostics, and those only as long as a condition holds. */
        static Receiver checkingWhile(BooleanSupplier wanted) {
            return new Receiver() {
                @Override
                public void accept(Compiled<?> definition) {
                    // Nothing is generated.
                }

                @Override
                public boolean proceed(Path file, int done, int total) {
                    return wanted.getAsBoolean();
                }
            };
        }

        /** Told of each declaration, whether it generates files or not, with all that compiling it gave. */
        default void compiled(Declaration declaration, Compiler.Result result) throws FileFailure {}

        /** Told of a definition whose ancestors cannot all be found, so that there is none to take. */
        default void unresolved(Declaration declaration) {}

        /** Told before each file is compiled; false stops the work, which a later update takes up again. */
        default boolean proceed(Path file, int done, int total) {
            return true;
        }
    }

    private Compilation() {}

    /** The diagnostics of the sources, and of what their definitions take from other files. */
    public static List<Diagnostic> run(Workspace workspace, List<Path> files, Receiver receiver) throws FileFailure {
        return of(workspace, files, receiver).diagnostics();
    }

    /** The same work, with its findings by file. */
    public static IncrementalBuild of(Workspace workspace, List<Path> files, Receiver receiver) throws FileFailure {
        for (Path file : files) {
            workspace.load(file);
        }
        IncrementalBuild build = new IncrementalBuild(workspace);
        build.adopt(files);
        build.refresh(files.stream().map(Workspace::key).toList(), receiver);
        return build;
    }
}
