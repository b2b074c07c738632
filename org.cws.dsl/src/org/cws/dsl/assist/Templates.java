package org.cws.dsl.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Choice;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.NameListType;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Writes statements from the schema, with a tab stop for each part that the author must decide. */
public record Templates(CompletionSite site) {
    private static final Pattern AMOUNT = Pattern.compile("(-?[0-9_.]+)( ?[%a-z]+)");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]+\"");
    private static final int MOST_LINES_WITH_STOPS = 10;
    private static final int WIDEST_BODY = 80;

    /** A statement that could stand at the site, complete with typical values. Its lines end with LF. */
    public String sample(Node.Key wanted) {
        return Snippet.plain(
                wanted.name().isEmpty() ? whole(wanted.member()) : block((Section) wanted.member(), wanted.name()));
    }

    public String variant(Section kind, String parent) {
        return keyword(kind) + Snippet.stop("Name") + " " + keyword(CommonSchema.EXTENDS) + Snippet.stop(parent) + " "
                + braces(kind, List.of());
    }

    /** A statement with all that it requires. */
    public String whole(Member member) {
        return site.completions()
                .template(site, member)
                .orElseGet(() -> member instanceof Section section
                        ? block(section, site.completions().newName(site, section))
                        : (keyword(member) + value((Property<?>) member)).strip());
    }

    /** A statement up to the point where a list of proposals serves better than a typical value. */
    public String opening(Member member, Optional<Node> inherited) {
        if (member == CommonSchema.USE) {
            return keyword(member) + "\"" + Snippet.CARET + "\"";
        } else if (member instanceof Section section) {
            boolean bare = inherited.isPresent() && !section.is(Trait.WHOLE) && !section.is(Trait.ROW);
            return bare
                    ? keyword(section) + braces(section, List.of())
                    : section.included().isPresent() ? keyword(section) : whole(section);
        }
        ValueType<?> type = ((Property<?>) member).type();
        boolean listed = type instanceof NameListType
                || type instanceof Choice
                || !type.choices().isEmpty()
                        && type.units().isEmpty()
                        && type.choices().contains(Snippet.plain(value((Property<?>) member)));
        if ((listed || member.is(Trait.HEADER)) && !member.is(Trait.IMPLICIT)) {
            return keyword(member);
        }
        return inherited
                .filter(node -> !member.is(Trait.REPEATABLE)
                        && !member.is(Trait.ROW)
                        && !node.values().isEmpty())
                .map(node -> keyword(member) + stops(SourcePrinter.values(node)))
                .orElseGet(() -> whole(member));
    }

    public <T> String value(Property<T> property) {
        Optional<String> visible = property.type().refersTo().flatMap(keyword -> site.completions()
                .typicalName(site, property, site.elements(keyword)));
        return stops(visible.orElseGet(() -> property.type().show(property.example())));
    }

    /** A unit or quotes stay outside the tab stop, so that typing over it keeps them. */
    public static String stops(String value) {
        Matcher amount = AMOUNT.matcher(value);
        if (amount.matches()) {
            return Snippet.stop(amount.group(1)) + amount.group(2);
        } else if (QUOTED.matcher(value).matches()) {
            return "\"" + Snippet.stop(value.substring(1, value.length() - 1)) + "\"";
        }
        return value.isEmpty() ? "" : Snippet.stop(value);
    }

    private String block(Section section, String name) {
        if (section.included().isPresent()) {
            return keyword(section)
                    + Snippet.stop(site.declarations(section.included().get()).stream()
                            .map(Declaration::name)
                            .findFirst()
                            .orElse("Name"));
        } else if (section.is(Trait.ROW)) {
            return row(section, section.members().stream().map(cell -> value((Property<?>) cell)));
        }
        StringBuilder heading =
                new StringBuilder(keyword(section)).append(section.is(Trait.NAMED) ? Snippet.stop(name) + " " : "");
        List<String> body = new ArrayList<>();
        for (Member member : section.members()) {
            if (site.completions().isTypical(section, member) && member.is(Trait.IN_HEADING)) {
                heading.append(whole(member)).append(' ');
            } else if (site.completions().isTypical(section, member) || member.is(Trait.HEADER)) {
                body.add(whole(member));
            }
        }
        if (body.isEmpty() && section.is(Trait.BODY_OPTIONAL) && section.is(Trait.NAMED)) {
            return heading.toString().strip();
        }
        // Nobody tabs through a whole table of rules.
        boolean vast =
                body.stream().mapToLong(statement -> statement.lines().count()).sum() > MOST_LINES_WITH_STOPS;
        return heading
                + braces(section, vast ? body.stream().map(Snippet::plain).toList() : body);
    }

    public static String row(Section row, Stream<String> cells) {
        return keyword(row) + cells.collect(Collectors.joining(" "));
    }

    public static String braces(Section section, List<String> statements) {
        List<String> body = statements.isEmpty() ? List.of(Snippet.CARET) : statements;
        return section.is(PrintHint.COMPACT)
                        && Snippet.plain(String.join("  ", body)).length() <= WIDEST_BODY
                ? "{ " + String.join("  ", body) + " }"
                : "{" + ("\n" + String.join("\n", body)).replace("\n", "\n" + SourceText.INDENT) + "\n}";
    }

    private static String keyword(Member member) {
        return member.is(Trait.IMPLICIT) ? "" : member.keyword() + (member.is(Trait.ROW) ? ": " : " ");
    }
}
