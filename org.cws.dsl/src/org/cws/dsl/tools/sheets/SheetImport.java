package org.cws.dsl.tools.sheets;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.sheet.PlacedSheet;
import org.cws.dsl.sheet.SheetCodes;
import org.cws.dsl.spi.SheetExchange;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.diff.Comparison;
import org.cws.dsl.tools.diff.VariantSource;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Makes one source of the lists in some workbooks and CSV files: on their own, or as a variant of a definition. */
public final class SheetImport {
    private final List<Path> files;
    private final Optional<Charset> encoding;
    private final Path target;
    private final Workspace workspace = new Workspace(Formats.LANGUAGE);
    private final Diagnostics found = new Diagnostics();
    private final List<PlacedSheet> sheets = new ArrayList<>();

    /** The target is where the source will be saved. One instance serves one import. */
    public SheetImport(List<Path> files, Optional<Charset> encoding, Path target) {
        this.files = files;
        this.encoding = encoding;
        this.target = Workspace.key(target);
    }

    /** Whether a file holds such lists, and is no spreadsheet of a game's own. */
    public static boolean holdsLists(Path file, Optional<Charset> encoding) throws FileFailure {
        return exchangeFor(file, encoding).isPresent();
    }

    private static Optional<SheetExchange<?>> exchangeFor(Path file, Optional<Charset> encoding) throws FileFailure {
        boolean spreadsheet =
                Stream.of("xlsx", "xls", "csv", "tsv").anyMatch(extension -> FileNames.hasExtension(file, extension));
        if (!spreadsheet
                || !Files.isRegularFile(file)
                || Formats.ALL.stream()
                        .flatMap(format -> format.reader().stream())
                        .anyMatch(reader -> !reader.pick(List.of(file)).isEmpty())) {
            return Optional.empty();
        }
        for (SheetExchange<?> exchange : exchanges()) {
            if (!new ListFiles(exchange, encoding).read(file, new Diagnostics()).isEmpty()) {
                return Optional.of(exchange);
            }
        }
        return Optional.empty();
    }

    static List<SheetExchange<?>> exchanges() {
        return Formats.ALL.stream()
                .<SheetExchange<?>>flatMap(format -> format.sheets().stream())
                .toList();
    }

    /** Lists may be unfinished, so the source is written even if it breaks a rule. A cell that cannot be read prevents it. */
    public LegacyImport alone(String name) throws FileFailure {
        SheetExchange<?> exchange =
                exchangeFor(files.get(0), encoding).orElse(exchanges().get(0));
        List<Node> declarations = read(exchange, Optional.empty(), name).declarations();
        if (declarations.isEmpty() && !found.hasErrors()) {
            found.add(SheetCodes.NO_LIST.at(Span.wholeFile(files.get(0)), "there are no rows below the header"));
        }
        if (found.hasErrors()) {
            return result(Optional.empty());
        }
        String text = SourcePrinter.printAsGiven(declarations, Formats.PARSER);
        compile(text, declarations, List.of());
        return result(Optional.of(text));
    }

    /**
     * A variant with only the differences. An error that the rows bring prevents it, and is to be mended in them. Lists
     * that start afresh are stated in full, and may be unfinished.
     */
    public LegacyImport onto(SelectedDefinition base, String name) throws Failure {
        if (!base.isComparable()) {
            return new LegacyImport(Optional.empty(), base.errors());
        }
        Declaration parent = base.declaration()
                .orElseThrow(
                        () -> new UsageError("a variant needs its base in a .cws file; import the game's files first"));
        Compiler compiler = new Compiler(workspace);
        if (compiler.linker().reachedFrom(parent.source()).stream()
                .anyMatch(source -> source.path().equals(target))) {
            throw new UsageError("the variant cannot replace a file that it extends; choose another name");
        }
        boolean namesake = FileNames.folded(name).equals(FileNames.folded(parent.name()));
        SheetExchange.Reading reading = read(base.definition().orElseThrow(), name + (namesake ? "Variant" : ""));
        if (found.hasErrors()) {
            return result(Optional.empty());
        }
        List<Node> statements = new ArrayList<>(reading.declarations());
        Node variant = statements.remove(statements.size() - 1);
        Node heading = CommonSchema.EXTENDS.statement(List.of(Literal.word(parent.name())));
        statements.add(variant.withChildren(MoreLists.concat(List.of(heading), variant.children())));
        statements.add(
                0,
                CommonSchema.USE.statement(
                        UsePaths.between(target, parent.source().path())));
        String restated = SourcePrinter.printAsGiven(statements, Formats.PARSER);
        Compiler.Result before = compiler.compile(parent);
        Optional<Compiled<?>> goal =
                compile(restated, statements, MoreLists.concat(before.diagnostics(), before.allowed()));
        if (reading.startsAfresh()) {
            return result(Optional.of(restated));
        } else if (found.hasErrors() || goal.isEmpty()) {
            return result(Optional.empty());
        }
        if (Comparison.between(base.definition().orElseThrow(), goal.get()).isEmpty()) {
            List<Node> unchanged = List.of(statements.get(0), variant.withChildren(List.of(heading)));
            return result(Optional.of(SourcePrinter.printAsGiven(unchanged, Formats.PARSER)));
        }
        Optional<String> differences = VariantSource.of(base, goal.get(), target.getParent(), workspace);
        // The first line stays, whose path is relative wherever the base lies.
        return result(Optional.of(differences
                .map(text -> restated.substring(0, restated.indexOf('\n')) + text.substring(text.indexOf('\n')))
                .orElse(restated)));
    }

    private <D> SheetExchange.Reading read(Compiled<D> base, String name) throws Failure {
        return read(SheetExport.exchangeOf(base), Optional.of(base.definition()), name);
    }

    private <D> SheetExchange.Reading read(SheetExchange<D> exchange, Optional<D> base, String name)
            throws FileFailure {
        for (Path file : files) {
            sheets.addAll(new ListFiles(exchange, encoding).read(file, found));
        }
        return exchange.read(sheets, base, name, found);
    }

    /** Reports at their cells the findings that are not known already, and gives the last declaration's definition. */
    private Optional<Compiled<?>> compile(String text, List<Node> statements, List<Diagnostic> known) {
        Workspace draft = workspace.draft();
        ParsedSource source = draft.edit(target, text);
        CellFindings cells =
                new CellFindings(source, Node.of(Formats.SOURCE, statements), Span.wholeFile(files.get(0)));
        Set<String> old = known.stream().map(Diagnostic::message).collect(Collectors.toSet());
        Compiler compiler = new Compiler(draft);
        Optional<Compiled<?>> last = Optional.empty();
        for (Node declaration : source.declarations()) {
            Compiler.Result result = compiler.compile(new Declaration(declaration, source));
            result.diagnostics().stream()
                    .filter(finding -> !old.contains(finding.message()))
                    .map(cells::atItsCell)
                    .forEach(found::add);
            last = result.definition();
        }
        return last;
    }

    private LegacyImport result(Optional<String> source) {
        return new LegacyImport(
                source,
                found.list().stream()
                        .sorted(Comparator.comparingInt(this::sheetOf))
                        .map(this::withItsSheet)
                        .toList());
    }

    /** The number of the sheet that a finding is in, or one past the last. */
    private int sheetOf(Diagnostic finding) {
        return (int) sheets.stream()
                .takeWhile(sheet -> !sheet.text().holds(finding.span()))
                .count();
    }

    private Diagnostic withItsSheet(Diagnostic finding) {
        int index = sheetOf(finding);
        if (index == sheets.size() || sheets.get(index).isText()) {
            return finding;
        }
        String pointer = finding.details().pointer();
        return finding.pointer("in the sheet "
                + Wording.quoted(sheets.get(index).title()) + (pointer.isEmpty() ? "" : "; " + pointer));
    }
}
