package org.cws.dsl.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** A Windows console has a code page of its own; files, pipes and other systems get UTF-8. */
public final class TerminalEncoding {
    private TerminalEncoding() {}

    /**
     * Java 17 names the code page in sun.stdout.encoding, and only for a console. Since Java 19 stdout.encoding does,
     * but it is native.encoding for a file or pipe.
     *
     * @param stream "stdout" or "stderr"
     * @param terminal whether standard input and output are both known to be a console
     */
    public static Charset of(Properties system, String stream, boolean terminal) {
        String standard = system.getProperty(stream + ".encoding", "");
        boolean console = terminal || !standard.equals(system.getProperty("native.encoding"));
        String name = system.getProperty("sun." + stream + ".encoding", console ? standard : "");
        return system.getProperty("os.name").startsWith("Windows") && !name.isEmpty() && Charset.isSupported(name)
                ? Charset.forName(name)
                : StandardCharsets.UTF_8;
    }
}
