package org.cws.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.cws.dsl.compiler.Language;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.io.SourceFinder;

/** Times the editor's services in a process of its own, with this checkout's jar or with an earlier release's. */
public final class EditTimer {
    private static final int WARM_UP = 200;
    private static final int ROUNDS = 600;

    private EditTimer() {}

    /**
     * Takes a project, and the name of the class that lists the formats in this jar. Prints the seconds that 95% of the
     * completions took, and of the diagnostics. Each round types a letter somewhere, which mostly leaves the text broken.
     */
    public static void main(String[] arguments) throws Exception {
        Path project = Path.of(arguments[0]);
        List<Path> sources = SourceFinder.find(List.of(project));
        List<Path> edited = List.of(project.resolve("base/map.cws"), project.resolve("base/1861.cws"));
        Workspace workspace = new Workspace(
                (Language) Class.forName(arguments[1]).getField("LANGUAGE").get(null));
        LanguageService service = new LanguageService(workspace, file -> sources);
        Random random = new Random(1);
        Timings completion = new Timings();
        Timings diagnosis = new Timings();
        for (int round = -WARM_UP; round < ROUNDS; round++) {
            Path file = edited.get(Math.abs(round) % edited.size());
            StringBuilder text = new StringBuilder(Files.readString(file));
            int offset = random.nextInt(text.length());
            String typed = text.insert(offset, 'a').toString();
            (round < 0 ? new Timings() : completion)
                    .time(() -> service.completions(workspace.edit(file, typed).path(), offset + 1));
            (round < 0 ? new Timings() : diagnosis)
                    .time(() -> service.diagnostics(
                            workspace.edit(file, typed + " ").path()));
            workspace.close(file);
        }
        System.out.println(completion.percentile(0.95) + " " + diagnosis.percentile(0.95));
    }
}
