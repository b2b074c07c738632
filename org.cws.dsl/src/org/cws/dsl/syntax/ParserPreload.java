package org.cws.dsl.syntax;

import java.util.concurrent.Semaphore;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/**
 * Loads the grammar and the parser on another core, while a command reads its arguments.
 * EMF cannot be set up by two threads at once, so whoever starts this must not touch it before {@link #awaitEmf}.
 */
public final class ParserPreload implements Runnable {
    private final Semaphore emfFree = new Semaphore(0);

    private ParserPreload() {}

    public static ParserPreload start() {
        ParserPreload preload = new ParserPreload();
        Thread thread = new Thread(preload, "cws-preload");
        thread.setDaemon(true);
        thread.start();
        return preload;
    }

    @Override
    public void run() {
        try {
            GrammarRules.ACCESS.getGrammar();
        } finally {
            emfFree.release();
        }
        ModelParser.parse(new SourceText(Span.NOWHERE.path(), ""), "");
    }

    /** Call it once. The parser's classes may still be loading afterwards, which disturbs nothing. */
    public void awaitEmf() {
        emfFree.acquireUninterruptibly();
    }
}
