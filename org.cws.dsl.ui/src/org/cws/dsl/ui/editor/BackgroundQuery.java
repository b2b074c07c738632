package org.cws.dsl.ui.editor;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.LiveSources;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.ITextViewer;

/** Asks the language services in the background, and answers on the UI thread if the answer still fits the text. */
final class BackgroundQuery {
    private static final long PATIENCE_SECONDS = 2;

    /** Work that gives ever better answers, and may end with a CancellationException once it is no longer wanted. */
    @FunctionalInterface
    interface LongQuestion<T> {
        void work(BooleanSupplier isCancelled, Consumer<T> answers);
    }

    private final ITextViewer viewer;
    private final AtomicReference<Consumer<BooleanSupplier>> waiting = new AtomicReference<>();
    private final Job job = Job.createSystem("Reading a CWS file", (ICoreRunnable) this::work);

    /** Counts the questions, of which only the latest is answered. It belongs to the UI thread. */
    private int asked;

    BackgroundQuery(ITextViewer viewer) {
        this.viewer = viewer;
        job.setPriority(Job.SHORT);
    }

    /** For the few places where the workbench wants its answer at once; nothing if it takes too long. */
    static <T> Optional<T> now(Function<LanguageService, Optional<T>> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(LiveSources.services()))
                .completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    <T> void ask(Function<LanguageService, T> question, Consumer<T> answer) {
        compute(0, () -> question.apply(LiveSources.services()), answer);
    }

    /** Waits some milliseconds first, in case another question follows. */
    <T> void compute(long delay, Supplier<T> question, Consumer<T> answer) {
        computeInSteps(delay, (isCancelled, answers) -> answers.accept(question.get()), answer);
    }

    <T> void computeInSteps(long delay, LongQuestion<T> question, Consumer<T> answer) {
        IDocument document = viewer.getDocument();
        if (document == null) {
            return;
        }
        long stamp = stampOf(document);
        int number = ++asked;
        waiting.set(isCancelled -> question.work(
                isCancelled,
                result -> Background.inUi(() -> {
                    if (number == asked
                            && viewer.getDocument() == document
                            && stampOf(document) == stamp
                            && viewer.getTextWidget() != null) {
                        answer.accept(result);
                    }
                })));
        job.cancel();
        job.schedule(delay);
    }

    void cancel() {
        asked++;
        waiting.set(null);
        job.cancel();
    }

    private void work(IProgressMonitor monitor) {
        try {
            Optional.ofNullable(waiting.getAndSet(null)).ifPresent(question -> question.accept(monitor::isCanceled));
        } catch (CancellationException superseded) {
            // A newer question is waiting.
        }
    }

    private static long stampOf(IDocument document) {
        return ((IDocumentExtension4) document).getModificationStamp();
    }
}
