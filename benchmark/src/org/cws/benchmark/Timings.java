package org.cws.benchmark;

import java.util.ArrayList;
import java.util.List;

/** The durations of repeated runs. */
final class Timings {
    /** Something to time. */
    @FunctionalInterface
    interface Work {
        void run() throws Exception;
    }

    private final List<Long> nanos = new ArrayList<>();

    void time(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        nanos.add(System.nanoTime() - start);
    }

    /** The time, in seconds, that a share of the runs stayed within. */
    double percentile(double share) {
        return nanos.stream().sorted().toList().get((int) Math.ceil(share * nanos.size()) - 1) / 1e9;
    }

    double median() {
        return percentile(0.5);
    }
}
