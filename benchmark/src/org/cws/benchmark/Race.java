package org.cws.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times whole commands, each in a new process. Rivals take turns, so that a busy moment hits them alike. */
record Race(Path checkout) {
    ProcessBuilder cws(String javaOptions, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(
                Stream.concat(Stream.of(checkout.resolve("cws").toString()), Stream.of(arguments))
                        .toList());
        command.environment().put("CWS_JAVA_OPTS", javaOptions);
        return command;
    }

    /** The median of each, after one run that is not counted. */
    static double[] medians(int rounds, List<Timings.Work> rivals) throws Exception {
        List<Timings> timings =
                Stream.generate(Timings::new).limit(rivals.size()).toList();
        for (int round = 0; round <= rounds; round++) {
            for (int i = 0; i < rivals.size(); i++) {
                (round == 0 ? new Timings() : timings.get(i)).time(rivals.get(i));
            }
        }
        return timings.stream().mapToDouble(Timings::median).toArray();
    }

    /** Runs a command that must end with a certain status. */
    static void run(ProcessBuilder command, int status) throws IOException, InterruptedException {
        await(
                command.redirectError(status == 0 ? ProcessBuilder.Redirect.INHERIT : ProcessBuilder.Redirect.DISCARD),
                status);
    }

    /** The same for one whose warnings are expected. */
    static void runQuietly(ProcessBuilder command, int status) throws IOException, InterruptedException {
        await(command.redirectError(ProcessBuilder.Redirect.DISCARD), status);
    }

    private static void await(ProcessBuilder command, int status) throws IOException, InterruptedException {
        if (command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor() != status) {
            throw new IOException("did not end with " + status + ": " + command.command());
        }
    }
}
