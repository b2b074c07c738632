package org.cws.dsl.cli;

import com.google.common.base.Strings;
import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;

/** Shows on a terminal that a silent command is still at work. The command's first output wipes the line for good. */
public final class ProgressLine {
    private static final long TICK_MILLIS = 1000;

    private final PrintWriter terminal;
    private String counted = "";
    private int seconds;
    private int width;
    private boolean ended;

    public ProgressLine(PrintWriter terminal) {
        this.terminal = terminal;
    }

    /** Ticks once a second, on a thread that does not keep the program alive. */
    void start() {
        new Timer("Progress", true)
                .scheduleAtFixedRate(
                        new TimerTask() {
                            @Override
                            public void run() {
                                tick();
                            }
                        },
                        TICK_MILLIS,
                        TICK_MILLIS);
    }

    public synchronized void count(int done, int total) {
        counted = total > 1 ? ": " + done + " of " + total + " files" : "";
    }

    /** A carriage return needs no escape codes, which the older Windows console would print. */
    public synchronized void tick() {
        if (!ended) {
            String line = "Working for " + ++seconds + " s" + counted;
            terminal.print("\r" + Strings.padEnd(line, width, ' '));
            terminal.flush();
            width = Math.max(width, line.length());
        }
    }

    synchronized void end() {
        if (!ended && width > 0) {
            terminal.print("\r" + " ".repeat(width) + "\r");
            terminal.flush();
        }
        ended = true;
    }

    /** A writer that ends this line before it writes. */
    public PrintWriter before(PrintWriter writer) {
        return new PrintWriter(writer) {
            @Override
            public void write(String text, int offset, int length) {
                end();
                super.write(text, offset, length);
            }

            @Override
            public void println() {
                end();
                super.println();
            }
        };
    }
}
