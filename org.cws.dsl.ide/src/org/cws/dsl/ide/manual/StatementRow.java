package org.cws.dsl.ide.manual;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Trait;

/** What the reference says of one statement, in Markdown. */
public record StatementRow(String statement, String takes, String byDefault, String meaning) {
    static StatementRow of(Member member) {
        return member instanceof Property<?> property ? ofProperty(property) : ofBlock(member);
    }

    private static <T> StatementRow ofProperty(Property<T> property) {
        String takes = Stream.concat(Stream.of(property.type().describe()), property.ranges().stream())
                .collect(Collectors.joining("; "));
        String byDefault = property.defaultValue()
                .map(value -> "`" + property.type().show(value) + "`")
                .orElse("");
        return new StatementRow(
                "`" + property.sample() + "`",
                takes + (property.is(Trait.IN_HEADING) ? "; before the braces" : ""),
                property.is(Trait.REQUIRED) ? "required" : byDefault,
                property.help());
    }

    private static StatementRow ofBlock(Member block) {
        String heading = (block.is(Trait.IMPLICIT) ? "" : block.keyword())
                + (block.is(Trait.NAMED) ? " Name" : "")
                + (block.is(Trait.LABELLED) ? " \"label\"" : "");
        String takes = block.is(Trait.ROW)
                ? "a value for each column"
                : block.is(Trait.WHOLE) ? "a block, which replaces an inherited one" : "a block";
        return new StatementRow(
                "`" + heading.strip() + (block.is(Trait.ROW) ? ":" : "") + "`",
                block.is(Trait.IMPLICIT) ? "see below" : takes,
                block.is(Trait.REQUIRED) ? "required" : "",
                block.help());
    }
}
