package org.cws.dsl.tools.preview;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.EarlierOutput;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tools.listing.Listing;
import org.cws.dsl.tools.listing.Listings;
import org.cws.dsl.tools.listing.Listings.Annotated;

/** Makes an HTML page of each definition in some sources and legacy files, with or without errors. A source with firm errors may lack values, so its page has no tables of them. */
public final class Report {
    /** Takes one page at a time, so that thousands fit in memory. */
    @FunctionalInterface
    public interface Receiver {
        void accept(String title, OutputFile page) throws FileFailure;
    }

    /** The head of a page gives its kind, and its name where that is not its title. */
    private static final Pattern HEAD = Pattern.compile("<p class=\"kind\">(\\w+) ?([^<]*)</p>\\s*<h1>([^<]*)</h1>");

    private final Receiver receiver;
    private final Set<String> taken = new HashSet<>();

    private Report(Receiver receiver) {
        this.receiver = receiver;
    }

    /** Returns the diagnostics that a check of the same files gives. */
    public static List<Diagnostic> run(List<Path> sources, List<LegacyData.FileSet> legacy, Receiver receiver)
            throws FileFailure {
        Report report = new Report(receiver);
        Diagnostics all = new Diagnostics();
        all.addAll(Compilation.run(new Workspace(Formats.LANGUAGE), sources, new Compilation.Receiver() {
            @Override
            public void compiled(Declaration declaration, Compiler.Result result) throws FileFailure {
                if (declaration.generates()) {
                    report.deliver(declaration, result);
                }
            }

            @Override
            public void accept(Compiled<?> definition) {
                // A page also needs the declaration and its problems.
            }
        }));
        for (LegacyData.FileSet set : legacy) {
            Diagnostics found = new Diagnostics();
            Optional<Compiled<?>> definition = set.read(set.name(set.files().get(0)), found);
            report.deliver(
                    definition.map(read -> Pages.of(read, set.files(), found.list())),
                    definition.map(read -> new Annotated(read, Optional.empty())));
            all.addAll(found.list());
        }
        return all.list();
    }

    /** Writes a page into a folder, where it may replace an earlier one on the same mod, and returns its path. */
    public static Path write(Path folder, OutputFile page, Overwriting overwriting) throws FileFailure {
        SafeOutput.requireInside(folder, page.name());
        Path file = folder.resolve(page.name());
        overwriting.write(file, page.bytes(), earlierThan(page.bytes()));
        return file;
    }

    /** The file of a page that has no tables of values. */
    public static OutputFile file(String name, Page page) {
        return OutputFile.text(name, HtmlWriter.html(page, Listing.EMPTY), StandardCharsets.UTF_8);
    }

    /** Knows an earlier page of the same kind and name. */
    public static EarlierOutput earlierThan(byte[] page) {
        return EarlierOutput.signedLike(page, Report::subjectOf, "a report of cws on the same mod");
    }

    private static Optional<String> subjectOf(String html) {
        Matcher head = HEAD.matcher(html);
        return html.contains("<footer>Made with CWS DSL</footer>") && head.find()
                ? Optional.of(head.group(1) + " " + head.group(head.group(2).isEmpty() ? 3 : 2))
                : Optional.empty();
    }

    /** Makes the page of one definition. */
    public static void run(Declaration declaration, Workspace workspace, Receiver receiver) throws FileFailure {
        new Report(receiver).deliver(declaration, new Compiler(workspace).compile(declaration));
    }

    private void deliver(Declaration declaration, Compiler.Result result) throws FileFailure {
        deliver(
                Pages.of(declaration, result, Optional.empty()).map(page -> page.naming(result.allowedCrashes())),
                result.sound()
                        .map(sound ->
                                new Annotated(sound, Optional.of(result.merged().lineage()))));
    }

    /** Pages of one name are numbered, so that none replaces another on any system. */
    private void deliver(Optional<Page> page, Optional<Annotated> values) throws FileFailure {
        if (page.isEmpty()) {
            return;
        }
        String name = page.get().name();
        String stem =
                FileNames.flaw(name + ".html").isEmpty() ? name : page.get().kind();
        String file = stem + ".html";
        for (int number = 2; !taken.add(FileNames.folded(file)); number++) {
            file = stem + "-" + number + ".html";
        }
        String html = HtmlWriter.html(page.get(), values.map(Listings::of).orElse(Listing.EMPTY));
        receiver.accept(page.get().kind() + " " + name, OutputFile.text(file, html, StandardCharsets.UTF_8));
    }
}
