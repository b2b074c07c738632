package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/**
 * Says above the numbers of an imported file what they mean, in the words of the schema's help. In a list, such as that of
 * the cities, each word is explained where it first stands. A number that is a code is explained every time.
 */
public final class NumberComments {
    private static final Pattern COMMENT_LINE = Pattern.compile("\\S.{0,59}(?= |$)|\\S+");
    private static final List<Trait> LISTED = List.of(Trait.NAMED, Trait.ROW, Trait.REPEATABLE);
    private static final String RAW = "The game's file has this number, which stands for nothing that has a name here.";

    private final SourceText text;
    private final Map<Integer, List<String>> byLine = new TreeMap<>();
    private final Set<String> saidInLists = new HashSet<>();

    private NumberComments(SourceText text) {
        this.text = text;
    }

    public static String addedTo(String printed, SourceParser parser) {
        ParsedSource source = parser.parse(new SourceText(Span.NOWHERE.path(), printed));
        NumberComments comments = new NumberComments(source.text());
        for (Node declaration : source.declarations()) {
            comments.saidInLists.clear();
            comments.explain(declaration, false);
        }
        return TextEdit.apply(printed, comments.edits());
    }

    private void explain(Node block, boolean blockInList) {
        for (Node statement : block.children()) {
            Member member = statement.member();
            boolean inList = blockInList || LISTED.stream().anyMatch(member::is);
            // A comment among its rows would spoil a table.
            Node below = block.member().is(PrintHint.TABLE) ? block : statement;
            Optional<String> code = codeIn(statement);
            if (code.isPresent()) {
                add(below, member.keyword() + " " + SourcePrinter.values(statement), code.get());
            } else if (holds(statement.values(), Literal.Kind.NUMBER)) {
                for (Member meant : member instanceof Section row ? row.members() : List.of(member)) {
                    if (!inList || saidInLists.add(meant.keyword() + meant.help())) {
                        add(below, meant.keyword(), meant.help());
                    }
                }
            }
            explain(statement, inList);
        }
    }

    private static Optional<String> codeIn(Node statement) {
        if (holds(statement.values(), Literal.Kind.RAW)) {
            return Optional.of(RAW);
        }
        return statement.member() instanceof Property<?> property && holds(statement.values(), Literal.Kind.NUMBER)
                ? property.type().codeIn(statement)
                : Optional.empty();
    }

    private static boolean holds(List<Literal> values, Literal.Kind kind) {
        return values.stream().anyMatch(value -> value.is(kind) || holds(value.parts(), kind));
    }

    /** A second sentence that the line's comments have already is not repeated. */
    private void add(Node below, String subject, String meaning) {
        List<String> comments = byLine.computeIfAbsent(below.places().whole().line(), line -> new ArrayList<>());
        String rest = meaning.replaceFirst(".*?\\.(?= |$)", "");
        boolean repeated = comments.stream().anyMatch(earlier -> earlier.endsWith(rest));
        comments.add(subject + ": " + meaning.substring(0, meaning.length() - (repeated ? rest.length() : 0)));
    }

    private List<TextEdit> edits() {
        List<TextEdit> edits = new ArrayList<>();
        byLine.forEach((number, comments) -> {
            Span line = text.line(number);
            String start = text.indentAt(line.end()) + "// ";
            edits.add(new TextEdit(
                    text.span(line.start(), line.start()),
                    comments.stream()
                            .map(comment -> COMMENT_LINE
                                    .matcher(comment)
                                    .results()
                                    .map(MatchResult::group)
                                    .collect(Collectors.joining(text.lineEnd() + start + "  ", start, text.lineEnd())))
                            .collect(Collectors.joining())));
        });
        return edits;
    }
}
