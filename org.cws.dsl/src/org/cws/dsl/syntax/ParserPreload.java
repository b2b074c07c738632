package org.cws.dsl.syntax;

import java.util.concurrent.Semaphore;
import org.cws.dsl.cws.CwsPackage;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.eclipse.xtext.XtextPackage;

/**
 * Loads the grammar and the parser on another core, while a command reads its arguments and sets up the games.
 * Two threads cannot register EMF packages at once, so whoever starts this must not touch EMF before {@link #awaitEmf}.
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
            XtextPackage.eINSTANCE.eResource();
            CwsPackage.eINSTANCE.eResource();
        } finally {
            emfFree.release();
        }
        GrammarRules.ACCESS.getGrammar();
        ModelParser.parse(new SourceText(Span.NOWHERE.path(), ""), "");
    }

    /** Call it once. The grammar and the parser may still be loading afterwards, which disturbs nothing. */
    public void awaitEmf() {
        emfFree.acquireUninterruptibly();
    }
}
