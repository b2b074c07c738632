package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;

/** A project with the examples in it, and an unsaved file in which a bar marks the caret. */
final class Editor {
    static final Path FOLDER = Checkout.EXAMPLES.resolve("civil-war");
    static final String VARIANT = "use \"1861.cws\"\nscenario V extends Sumter {\n%s\n}\n";

    static final String TABLE = "use \"../battleground/15-minutes.cws\"\npdt V extends Borodino {\n%s\n}\n";
    static final String TERRAIN =
            "use \"../flashpoint/central-europe.cws\"\nterrain V extends CentralEurope {\n%s\n}\n";

    private final Workspace workspace = new Workspace(Formats.LANGUAGE);
    private final Set<Path> project = new LinkedHashSet<>();
    private final LanguageService service = new LanguageService(workspace, path -> project);
    private Path file;
    private int caret;

    /** A project without the examples. */
    Editor() {}

    static Editor on(String marked) throws FileFailure {
        Editor editor = new Editor();
        editor.project.addAll(SourceFinder.find(List.of(Checkout.EXAMPLES)));
        return editor.open("test.cws", marked);
    }

    /** The body of a variant of the example scenario. */
    static Editor inVariant(String marked) throws FileFailure {
        return on(VARIANT.formatted(marked));
    }

    /** An example in which one piece of text is replaced. */
    static Editor changing(String name, String original, String marked) throws FileFailure {
        Editor editor = on("");
        String text = editor.text(name);
        assertTrue(text.contains(original), original);
        return editor.open(name, text.replaceFirst(Pattern.quote(original), Matcher.quoteReplacement(marked)));
    }

    Editor open(String name, String marked) {
        caret = marked.indexOf('|');
        return edit(name, marked.replace("|", ""));
    }

    Editor edit(String name, String text) {
        file = workspace.edit(FOLDER.resolve(name), text).path();
        project.add(file);
        return this;
    }

    LanguageService service() {
        return service;
    }

    Path file() {
        return file;
    }

    int caret() {
        return caret;
    }

    String text(String name) throws FileFailure {
        return workspace.load(FOLDER.resolve(name)).text().content();
    }

    String text() throws FileFailure {
        return workspace.load(file).text().content();
    }

    List<Proposal> proposals() {
        return service.completions(file, caret);
    }

    List<String> labels() {
        return proposals().stream().map(Proposal::label).toList();
    }

    /** The last proposal with a label, which is the template where there are two. */
    Proposal proposal(String label) {
        return proposals().stream()
                .filter(proposal -> proposal.label().equals(label))
                .reduce((first, second) -> second)
                .orElseThrow(() -> new AssertionError(label + " is not among " + labels()));
    }

    Editor accept(String label) {
        Proposal proposal = proposal(label);
        caret = proposal.replaced().start() + proposal.snippet().caret();
        return apply(
                List.of(new TextEdit(proposal.replaced(), proposal.snippet().text())));
    }

    Editor apply(List<TextEdit> edits) {
        edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.span().source()))
                .forEach((text, own) -> workspace.edit(text.path(), TextEdit.apply(text.content(), own)));
        return this;
    }

    List<String> codes() {
        return service.diagnostics(file).stream()
                .map(diagnostic -> diagnostic.code().id())
                .toList();
    }

    List<Fix> fixes() {
        return service.diagnostics(file).stream()
                .flatMap(diagnostic -> service.fixes(diagnostic).stream())
                .toList();
    }

    Editor fix(String title) {
        return apply(fixes().stream()
                .filter(fix -> fix.title().equals(title))
                .findFirst()
                .orElseThrow(() -> new AssertionError(title + " is not among " + fixes()))
                .edits());
    }

    /** The hover's title and facts, a line each. */
    String hover() {
        return service.hover(file, caret)
                .map(hover -> hover.title()
                        + hover.facts().stream()
                                .map(fact -> "\n" + fact.label() + ": " + fact.text())
                                .collect(Collectors.joining()))
                .orElse("");
    }

    static String place(Span span) {
        return FOLDER.relativize(span.path()).toString().replace('\\', '/') + ":" + span.line();
    }
}
