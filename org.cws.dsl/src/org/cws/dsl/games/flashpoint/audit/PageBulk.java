package org.cws.dsl.games.flashpoint.audit;

import com.google.common.primitives.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;

/**
 * The parts of an audit's page that grow with the map. A template copies and searches all that it is given, so these
 * are made beside it, on all cores, and take the places of its gaps.
 */
final class PageBulk {
    /** No escaped text holds it. */
    private static final String GAP = "<gap/>";

    private final List<ForkJoinTask<byte[]>> parts = new ArrayList<>();

    /** The template must place the gaps in the order in which it asks for them. */
    String text(Supplier<String> part) {
        return bytes(() -> part.get().getBytes(StandardCharsets.UTF_8));
    }

    String bytes(Supplier<byte[]> part) {
        parts.add(ForkJoinTask.adapt(part::get).fork());
        return GAP;
    }

    byte[] fill(String template) {
        String[] between = template.split(GAP);
        byte[][] pieces = new byte[2 * between.length - 1][];
        // From the last, which this thread can take for itself.
        for (int i = pieces.length - 1; i >= 0; i--) {
            pieces[i] = i % 2 == 0
                    ? between[i / 2].getBytes(StandardCharsets.UTF_8)
                    : parts.get(i / 2).join();
        }
        return Bytes.concat(pieces);
    }
}
