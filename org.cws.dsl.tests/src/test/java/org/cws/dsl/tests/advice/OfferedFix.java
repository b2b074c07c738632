package org.cws.dsl.tests.advice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.text.TextEdit;

/** A fix that the editor offers in a source among the cases. The diagnostic's own fixes are among them. */
record OfferedFix(Workspace workspace, Path file, Diagnostic diagnostic, Fix fix) {
    static List<OfferedFix> all() throws FileFailure {
        List<OfferedFix> all = new ArrayList<>();
        for (Path file : SourceFinder.find(List.of(Cases.FOLDER))) {
            Workspace workspace = new Workspace(Formats.LANGUAGE);
            Path home = file.getParent();
            List<Path> project =
                    home.getParent().equals(Cases.FOLDER) ? List.of(file) : SourceFinder.find(List.of(home));
            LanguageService service = new LanguageService(workspace, path -> project);
            for (Diagnostic diagnostic : check(workspace, file)) {
                service.fixes(diagnostic).forEach(fix -> all.add(new OfferedFix(workspace, file, diagnostic, fix)));
            }
        }
        return all;
    }

    List<Finding> before() throws FileFailure {
        return findings(workspace);
    }

    List<Finding> after() throws FileFailure {
        Workspace draft = workspace.draft();
        fix.edits().stream()
                .collect(Collectors.groupingBy(edit -> edit.span().source()))
                .forEach((source, edits) -> draft.edit(source.path(), TextEdit.apply(source.content(), edits)));
        return findings(draft);
    }

    private List<Finding> findings(Workspace state) throws FileFailure {
        return check(state, file).stream().map(Finding::of).toList();
    }

    private static List<Diagnostic> check(Workspace workspace, Path file) throws FileFailure {
        return Compilation.run(workspace, List.of(file), definition -> {});
    }

    @Override
    public String toString() {
        return Cases.FOLDER.relativize(file) + ":" + diagnostic.span().line() + " "
                + diagnostic.code().id() + ": " + fix.title();
    }
}
